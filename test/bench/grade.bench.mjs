// node grade.bench.mjs [count] [lab…]: grades a Moodle download of distinct submissions of each handout.
// Two in three are the solution, which costs most, as it is run with every seed. The rest are the starter.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";

const count = Number(process.argv[2] ?? 30);
const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "irqlab-"));
const SAY_USAGE = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

const labs = join(root, "firmware", "labs");
const all = readdirSync(labs).filter((name) => existsSync(join(labs, name, "teacher")));
for (const lab of process.argv.length > 3 ? process.argv.slice(3) : all) {
  const isC = existsSync(join(labs, lab, "main.c"));
  const main = isC ? "main.c" : "main.ts";
  const files = Array.from({ length: count }, (_, n) => {
    const from = join(labs, lab, n % 3 === 2 ? "." : "teacher/solution", main);
    const text = `${readFileSync(from, "utf8")}\n${isC ? "int" : "export const"} student = ${n};\n`;
    return [`Estudiante Núñez ${n}_${1000 + n}_assignsubmission_file/${main}`, strToU8(text)];
  });
  writeFileSync(join(folder, "download.zip"), zipSync(Object.fromEntries(files)));

  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", SAY_USAGE, join(root, "dist", "cli.js"), "grade", lab, "download.zip"],
    { cwd: folder, encoding: "utf8", timeout: 900_000 },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1));
  const cpu = `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU without esbuild's`;
  const outcome = stdout.match(/\d+ graded, \d+ with full marks/);
  console.log(`${lab.padEnd(20)}${seconds.toFixed(1)} s, ${cpu}, ${maxRSS >> 10} MB: ${outcome}`);
}
rmSync(folder, { recursive: true });
