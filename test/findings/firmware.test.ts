// Whole programs, healthy and ordinarily buggy, and what diagnosing them may and may not do.
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { LocalBoard } from "../../sim/engine/board/local-board.js";
import { Simulation } from "../../sim/engine/simulation.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { runInProcess, runScenario } from "../support/chip.js";
import { codesOf } from "./support.js";

// A simulation made here shares its built-ins with the test runner, so it must not freeze them.
vi.mock("../../sim/engine/lockdown.js", () => ({ harden: (root) => root, lockDown() {} }));

const example = (name) => join(import.meta.dirname, "..", "examples", `${name}.yaml`);

async function jobOf(name, set = []) {
  const { scenario, firmware } = loadScenario(name, { set });
  const { program } = await compileFirmware({ main: firmware, timing: scenario.timing });
  return { scenario, program };
}

/** The boiler under bouncing presses, smoke, overheating and the reset button. */
async function busyBoiler(...set) {
  const job = await jobOf("boiler", set);
  const every = (everyMs) => ({ everyMs, count: null, arrivals: "regular" });
  job.scenario.timeline = [
    { atMs: 100, action: "press", device: "up", holdMs: 60, repeat: every(173) },
    { atMs: 101, action: "press", device: "mode", holdMs: 60, repeat: every(311) },
    { atMs: 2000, action: "set", device: "smoke", to: true, overMs: 0 },
    { atMs: 3000, action: "reset" },
    { atMs: 4000, action: "set", device: "smoke", to: false, overMs: 0 },
    { atMs: 5000, action: "set", device: "temp", to: 40, overMs: 2000 },
  ];
  return runInProcess(job);
}

test.each(["fifo", "priority"])("the boiler is healthy in %s order", async (order) => {
  const report = await busyBoiler(`params.order=${order}`);
  expect(report.events.emergency.handled).toBeGreaterThan(50);
  expect(report.findings).toEqual([]);
});

test("the heavy boiler has heavy ISRs, and the bounce that they lose is no alarm", async () => {
  const report = await busyBoiler("params.isr=heavy");
  expect(report.lost.latch).toBeGreaterThan(0);
  expect(new Set(codesOf(report))).toEqual(new Set(["heavy-isr"]));
  expect(report.findings[0].evidence.line).toBe("adc");
});

test.each([
  ["panel-load", [], []],
  ["sensor", [], []],
  ["sensor", ["params.isr=heavy"], ["heavy-isr", "lost-interrupts"]],
  ["race", [], ["lost-update"]],
  ["race", ["params.guarded=true"], []],
  ["watchdog", [], ["watchdog-timeout"]],
])("%s %j gets %j", async (name, set, codes) => {
  expect(codesOf(await runScenario(example(name), set))).toEqual(codes);
});

test.each([
  ["starvation", []],
  ["budgets", []],
  ["bug-egg-timer", []],
  ["bug-tally-counter", []],
  ["bug-lost-wakeup", []],
  ["bug-weather-station", []],
  ["bug-turnstile", []],
  [example("sensor"), ["timeline.0.count=1000"]],
])("asking for reports during a run of %s changes nothing", async (name, set) => {
  const job = await jobOf(name, set);
  const run = (everyMs) => {
    const poll = (nowMs) => {
      if (nowMs > 0) simulation.report();
      return nowMs + everyMs;
    };
    const openBoard = (job, listener) =>
      new LocalBoard(job, listener, { beat() {}, memoryBytes: () => 0 });
    const simulation = new Simulation(job, { poll, openBoard });
    simulation.run();
    return simulation.report();
  };
  const undisturbed = run(1e9);
  expect(undisturbed.findings.length).toBeGreaterThan(0);
  expect(run(3.7)).toEqual(undisturbed);
});
