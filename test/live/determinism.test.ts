import fc from "fast-check";
import { expect, test } from "vitest";
import { runOnNewEngine } from "../../sim/platform/node/engine/engine-host.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { nodePlatform } from "../../sim/platform/node/platform.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { parseInput } from "../../sim/scenario/step.js";
import { Engines } from "../../sim/session/run/engines.js";
import { LiveRun } from "../../sim/session/run/live-run.js";

const input = fc.constantFrom(
  { press: "up", hold: "3ms" },
  { press: "mode", hold: "40ms", every: "60ms", count: 4, arrivals: "poisson" },
  { set: "smoke", to: true },
  { set: "smoke", to: false },
  { stall: "reading", for: "600ms" },
  { stall: "irq:tick", for: "130ms" },
  { stall: "main", for: "2ms" },
  { reset: "external" },
);

/** Any way in which a user can make the run stand still, and perhaps an input made there. */
const move = fc.record({
  forMs: fc.constantFrom(0.0001, 0.001, 1, 40, 300),
  until: fc.constantFrom(undefined, "statement", "statement", "interrupt", "event"),
  pauseOn: fc.record({ reset: fc.boolean(), drop: fc.boolean() }),
  step: fc.option(input, { freq: 2 }),
});

test.each([
  ["realistic", "enqueue"],
  ["realistic", "heavy"],
  ["ideal", "enqueue"],
])(
  "wherever the boiler is paused, its report is that of a run at full speed (%s, %s)",
  async (timing, isr) => {
    const { scenario, firmware } = loadScenario("boiler", {
      set: [`timing=${timing}`, `params.isr=${isr}`],
    });
    const { program } = await compileFirmware({ main: firmware, timing });
    const run = new LiveRun(new Engines(nodePlatform().engines), { a: { program, scenario } }, []);
    const reasons = new Set();
    try {
      for (const { forMs, step, ...how } of fc.sample(move, { seed: 11, numRuns: 400 })) {
        reasons.add((await run.advance({ toMs: run.atMs + forMs, ...how })).pausedBy);
        if (step) await run.input(parseInput(step, scenario));
      }
      const toMs = run.atMs + 1000;
      while (!(await run.advance({ toMs })).arrived);
      expect(await run.report("a")).toEqual(
        await runOnNewEngine({ program, scenario: run.recording() }),
      );
      expect([...reasons].sort()).toEqual([
        "drop",
        "event",
        "interrupt",
        null,
        "reset",
        "statement",
      ]);
    } finally {
      run.close();
    }
  },
);
