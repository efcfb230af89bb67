// irqlab beside avr8js and simavr on one workload, each at its best setting, in turn.
// node test/bench/speed.bench.mjs [rounds]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median, secondsOf } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const ROUNDS = Number(process.argv[2] ?? 5);

const scratch = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
const simavr = join(scratch, "simavr-speed");
const hasSimavr =
  spawnSync("gcc", ["-O2", here("peers/simavr-speed.c"), "-lsimavr", "-o", simavr]).status === 0;
if (!hasSimavr) console.log("simavr is left out: it needs gcc, libsimavr-dev and libelf-dev.");

const json = (command, args) => JSON.parse(execFileSync(command, args, { timeout: 600_000 }));

function checked(handled, seconds, speed) {
  if (Math.abs(handled - seconds * 1000) > 10)
    throw new Error(`Only ${handled} ticks were handled`);
  return speed;
}

/** The peers time their inner loop alone, while this times the whole command. */
function irqlab(scenario, minutes) {
  const seconds = 60 * minutes;
  const args = ["run", here(scenario), "--json", "--set", `duration=${seconds}s`];
  let handled = 0;
  const wall = secondsOf(() => {
    handled = json(process.execPath, [here("../../dist/cli.js"), ...args]).events.tick.handled;
  });
  return checked(handled, seconds, seconds / wall);
}

function peer(command, args, hex, seconds, flags) {
  const result = json(command, [...args, here(`peers/${hex}`), String(seconds), ...flags]);
  return checked(result.handled, seconds, result.simPerWall);
}
const avr8js = (...run) => peer(process.execPath, [here("peers/avr8js-speed.mjs")], ...run);

const sleeping = (minutes) => ({
  irqlab: () => irqlab("../examples/panel-load.yaml", minutes),
  simavr: hasSimavr && (() => peer(simavr, [], "panel-sleep.hex", 300, ["--batch"])),
  avr8js: () => avr8js("panel-sleep.hex", 100, ["--skip-sleep"]),
});

const WORKLOADS = {
  "sleeping,  20 min": sleeping(20),
  "sleeping, 120 min": sleeping(120),
  "spinning,  20 min": {
    irqlab: () => irqlab("panel-spin.yaml", 20),
    simavr: hasSimavr && (() => peer(simavr, [], "panel-spin.hex", 20, ["--batch"])),
    avr8js: () => avr8js("panel-spin.hex", 10, []),
  },
};

console.log(`Simulated seconds a second, median of ${ROUNDS} rounds`);
for (const [workload, simulators] of Object.entries(WORKLOADS)) {
  const present = Object.entries(simulators).filter(([, run]) => run);
  const rounds = Array.from({ length: ROUNDS }, () => present.map(([, run]) => run()));
  present.forEach(([name], index) => {
    const speed = median(rounds.map((round) => round[index])).toFixed(1);
    const ratios = rounds.map((round) => round[0] / round[index]);
    const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(1));
    const lead = `irqlab is ${median(ratios).toFixed(1)}x this (${range.join(" to ")})`;
    console.log(`${workload}  ${name}  ${speed.padStart(7)}  ${index > 0 ? lead : ""}`);
  });
}
rmSync(scratch, { recursive: true });
