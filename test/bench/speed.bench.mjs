// irqlab beside avr8js and simavr on the same work, each at its best setting, in turn.
// node test/bench/speed.bench.mjs [rounds]
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median, secondsOf } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const ROUNDS = Number(process.argv[2] ?? 5);
const LIMIT = { timeout: 600_000 };

const scratch = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
const simavrPath = join(scratch, "simavr-speed");
const hasSimavr =
  spawnSync("gcc", ["-O2", here("peers/simavr-speed.c"), "-lsimavr", "-o", simavrPath]).status ===
  0;
if (!hasSimavr) console.log("simavr is left out: it needs gcc, libsimavr-dev and libelf-dev.");

/** `perSecond` is how much work a simulated second holds. It shows that each simulator did it all. */
const PANEL = { perSecond: 1000, doneIn: ({ events }) => events.tick.handled };
const SUPERLOOP = {
  perSecond: 1.5,
  doneIn: ({ devices }) => devices.lamp.activations + devices.heartbeat.activations,
};

function check({ perSecond }, done, seconds) {
  const expected = perSecond * seconds;
  if (Math.abs(done - expected) > Math.ceil(perSecond / 100))
    throw new Error(`${done} things were done in ${seconds} s, and not ${expected}`);
}

function commandSeconds(work, scenario, seconds) {
  const args = ["run", here(scenario), "--json", "--set", `duration=${seconds}s`];
  return secondsOf(() => {
    // The scenario expects the counts of its own duration, so the command may say that it failed.
    const { stdout } = spawnSync(process.execPath, [here("../../dist/cli.js"), ...args], LIMIT);
    check(work, work.doneIn(JSON.parse(stdout)), seconds);
  });
}

/** The peers time their inner loop alone. To leave out start-up here too, a short run is subtracted. */
function irqlab(work, scenario, minutes) {
  const seconds = 60 * minutes;
  const short = commandSeconds(work, scenario, seconds / 5);
  const long = commandSeconds(work, scenario, seconds);
  return { speed: (0.8 * seconds) / (long - short), withStartUp: seconds / long };
}

function peer(command, args, work, hex, seconds, ...flags) {
  const all = [...args, here(`peers/${hex}`), String(seconds), ...flags];
  const { handled, simPerWall } = JSON.parse(execFileSync(command, all, LIMIT));
  check(work, handled, seconds);
  return { speed: simPerWall };
}
const avr8js = (...run) => peer(process.execPath, [here("peers/avr8js-speed.mjs")], ...run);
const simavr = (...run) => peer(simavrPath, [], ...run, "--batch");

const WORKLOADS = {
  "panel-load": {
    irqlab: () => irqlab(PANEL, "../examples/panel-load.yaml", 200),
    simavr: hasSimavr && (() => simavr(PANEL, "panel-sleep.hex", 100)),
    avr8js: () => avr8js(PANEL, "panel-sleep.hex", 30, "--skip-sleep"),
  },
  "panel-spin": {
    irqlab: () => irqlab(PANEL, "panel-spin.yaml", 30),
    simavr: hasSimavr && (() => simavr(PANEL, "panel-spin.hex", 6)),
    avr8js: () => avr8js(PANEL, "panel-spin.hex", 4),
  },
  superloop: {
    irqlab: () => irqlab(SUPERLOOP, "../examples/superloop.yaml", 1000),
    simavr: hasSimavr && (() => simavr(SUPERLOOP, "superloop.hex", 6)),
    avr8js: () => avr8js(SUPERLOOP, "superloop.hex", 4),
  },
};

console.log(`Simulated seconds a second, start-up aside. Median of ${ROUNDS} rounds`);
for (const [workload, simulators] of Object.entries(WORKLOADS)) {
  const present = Object.entries(simulators).filter(([, run]) => run);
  const rounds = Array.from({ length: ROUNDS }, () => present.map(([, run]) => run()));
  const withStartUp = median(rounds.map(([own]) => own.withStartUp)).toFixed(0);
  present.forEach(([name], index) => {
    const speed = median(rounds.map((round) => round[index].speed)).toFixed(1);
    const ratios = rounds.map((round) => round[0].speed / round[index].speed);
    const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(1));
    const lead = `irqlab is ${median(ratios).toFixed(1)}x this (${range.join(" to ")})`;
    const note = index > 0 ? lead : `${withStartUp} with start-up`;
    console.log(`${workload.padEnd(12)}${name}  ${speed.padStart(7)}  ${note}`);
  });
}
rmSync(scratch, { recursive: true });
