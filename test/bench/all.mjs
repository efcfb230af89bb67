// npm run bench [-- NAME…]: runs the benchmarks one after another, each alone on the machine.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";

const SUFFIX = ".bench.mjs";
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n${name}`);
  const script = join(import.meta.dirname, name + SUFFIX);
  if (spawnSync(process.execPath, [script], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
