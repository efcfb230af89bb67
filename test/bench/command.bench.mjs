// How long the command takes from start to exit: on the boiler, and on scenarios at and past the
// reader's limits. Each is the least of several runs, beside Node starting and doing nothing.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RUNS = 3;
const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "irqlab-"));
writeFileSync(join(folder, "main.ts"), "export default function main() {}");

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const steps = (count) =>
  `devices: { up: { type: button, pin: D2 } }\ntimeline:\n${lines(count, (at) => `  - { at: ${at}ms, press: up, hold: 500us }`)}`;

function runOf(name, body) {
  const file = join(folder, `${name}.yaml`);
  writeFileSync(file, `firmware: main.ts\n${body}\n`);
  return [cli, "run", file];
}

const cases = {
  "node alone": ["-e", ""],
  "irqlab --help": [cli, "--help"],
  "irqlab run boiler": [cli, "run", "boiler"],
  "5,000 steps": runOf("some", steps(5000)),
  "50,000 steps": runOf("most", steps(50_000)),
  "50,001 steps": runOf("steps", steps(50_001)),
  "50,000 devices": runOf(
    "devices",
    `devices:\n${lines(50_000, (n) => `  l${n}: { type: led, pin: D1 }`)}`,
  ),
  "50 MB": runOf("large", "#".repeat(50 * 2 ** 20)),
  "aliases, 9 to the power 20": runOf(
    "aliases",
    `params:\n  a0: &a0 [x]\n${lines(20, (n) => `  a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`)}`,
  ),
};

for (const [name, args] of Object.entries(cases)) {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { status } = spawnSync(process.execPath, args, { timeout: 60_000 });
    return { status, ms: performance.now() - start };
  });
  const least = Math.min(...runs.map(({ ms }) => ms));
  console.log(`${name.padEnd(28)}${least.toFixed(0).padStart(6)} ms   exit ${runs[0].status}`);
}
rmSync(folder, { recursive: true });
