// Firmware in C beside its twin in TypeScript, and the time from an edit to a finished short run.
// node test/bench/c.bench.mjs [rounds] [simulated minutes]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { simulate } from "../../dist/index.js";
import { median, secondsOf } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const ROUNDS = Number(process.argv[2] ?? 5);
const MINUTES = Number(process.argv[3] ?? 50);
const scratch = mkdtempSync(join(tmpdir(), "irqlab-bench-"));

function commandSeconds(scenario, seconds, flags = [], env = process.env) {
  const args = [
    here("../../dist/cli.js"),
    "run",
    scenario,
    "--json",
    "--set",
    `duration=${seconds}s`,
    ...flags,
  ];
  return secondsOf(() => {
    const { stdout } = spawnSync(process.execPath, args, { timeout: 600_000, env });
    const { handled } = JSON.parse(stdout).events.tick;
    if (Math.abs(handled - 1000 * seconds) > 10)
      throw new Error(`${handled} ticks in ${seconds} s`);
  });
}

/** A short run is subtracted, to leave out start-up. */
function speed(example, seconds, flags) {
  const scenario = here(`../examples/${example}.yaml`);
  const short = commandSeconds(scenario, seconds / 5, flags);
  return (0.8 * seconds) / (commandSeconds(scenario, seconds, flags) - short);
}

commandSeconds(here("../examples/c/panel-load.yaml"), 1);
console.log(
  `panel-load, in simulated seconds a second, start-up aside. Median of ${ROUNDS} rounds`,
);
for (const [engine, flags, twinSeconds] of [
  ["default", [], 60 * MINUTES],
  ["sandbox", ["--sandbox"], 5 * MINUTES],
]) {
  const rounds = Array.from({ length: ROUNDS }, () => [
    speed("c/panel-load", 60 * MINUTES, flags),
    speed("panel-load", twinSeconds, flags),
  ]);
  const [c, twin] = [0, 1].map((side) => median(rounds.map((round) => round[side])).toFixed(1));
  const ratios = rounds.map(([ours, theirs]) => ours / theirs);
  const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  console.log(
    `${engine}  C ${c}  TypeScript ${twin}  C is ${median(ratios).toFixed(2)}x (${range.join(" to ")})`,
  );
}

// Each edit is a text that no cache has seen. printf brings in the largest part of the C library.
const source = `#include <stdio.h>\n${readFileSync(here("../examples/c/panel-load.c"), "utf8")}`;
const scenario = join(scratch, "scenario.yaml");
writeFileSync(scenario, "firmware: main.c\nduration: 100ms\n");
const edit = (number) =>
  writeFileSync(
    join(scratch, "main.c"),
    source.replace("hal_tick_start(1);", `printf("%d", ${number}); $&`),
  );

const withEmptyCache = {
  ...process.env,
  HOME: scratch,
  XDG_CACHE_HOME: scratch,
  LOCALAPPDATA: scratch,
};
const command = () => commandSeconds(scenario, 0.1, [], withEmptyCache).toFixed(2);
console.log("\nSeconds from an edit to the end of a run of 100 ms");
edit(1);
console.log(`irqlab run, the first time ever   ${command()}`);
edit(2);
console.log(`irqlab run, after an edit         ${command()}`);
console.log(`irqlab run, with no edit          ${command()}`);

const warm = [];
for (let round = 0; round <= ROUNDS; round++) {
  const number = Date.now() % 1e9;
  edit(number);
  const start = performance.now();
  const { serial } = await simulate(scenario);
  if (serial !== String(number)) throw new Error(`The firmware printed ${serial}`);
  if (round > 0) warm.push((performance.now() - start) / 1000);
}
console.log(`In a process that has compiled C  ${median(warm).toFixed(2)}`);
rmSync(scratch, { recursive: true });
