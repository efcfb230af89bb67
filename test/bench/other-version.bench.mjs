// The loops that cannot be skipped, here and in another version of irqlab, in turn.
// node test/bench/other-version.bench.mjs <a clone of that version, after npm ci> [rounds]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { BOARD, CHANGING } from "../skipping/loops.mjs";
import { median, secondsOf } from "./timing.mjs";

const [other, rounds = 3] = process.argv.slice(2);
if (!other) {
  console.log("Left out: it needs the folder of another version.");
  process.exit();
}
const versions = [fileURLToPath(new URL("../..", import.meta.url)), resolve(other)];
const cwd = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
writeFileSync(join(cwd, "scenario.json"), JSON.stringify({ firmware: "main.ts", ...BOARD }));

function commandSeconds(version, seconds) {
  const args = ["run", "scenario.json", "--json", "--set", `duration=${seconds}s`];
  return secondsOf(() => {
    const command = [join(version, "dist/cli.js"), ...args];
    const { stdout } = spawnSync(process.execPath, command, { cwd, timeout: 120_000 });
    const [fault] = JSON.parse(stdout).faults;
    if (fault) throw new Error(`${version}: ${fault.message}`);
  });
}

console.log(`Time here over the time there, start-up aside. Median of ${rounds} rounds`);
for (const [name, source] of Object.entries(CHANGING)) {
  writeFileSync(join(cwd, "main.ts"), source);
  const ratios = Array.from({ length: Number(rounds) }, () => {
    const [here, there] = versions.map(
      (each) => commandSeconds(each, 60) - commandSeconds(each, 10),
    );
    return here / there;
  });
  console.log(name.padEnd(26) + median(ratios).toFixed(2));
}
rmSync(cwd, { recursive: true });
