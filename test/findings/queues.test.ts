import { describe, expect, test } from "vitest";
import { runMain, runScenario } from "../support/chip.js";
import { codesOf, expectFindings, findingsOf, pulses } from "./support.js";

const ON_DOOR =
  'hal.gpio.interruptOn("D3", "rising"); hal.irq.attach("D3", () => queue.post("door"));';
const server = (options, workMs, loop = {}) =>
  `const queue = new EventQueue(hal, ${JSON.stringify(options)}); ${ON_DOOR}
   runLoop(hal, queue, { door: () => hal.busy(${workMs}) }, ${JSON.stringify(loop)});`;
const OVERFLOW = { code: "queue-overflow" };
const STEADY = { ...pulses({ at: "100ms", every: "10ms" }), duration: "3s" };

describe("stuck-loop", () => {
  const queue = `const queue = new EventQueue(hal); ${ON_DOOR}`;

  test.each(["reject-newest", "drop-oldest"])(
    "names a handler that hangs, with %s",
    async (overflow) => {
      // The first pulse is in the handler, eight wait, and those from 190 ms on are lost.
      await expectFindings(server({ overflow }, 9000), STEADY, {
        code: "stuck-loop",
        evidence: { queue: "events", running: "door", lengthMs: 2810, lost: 281 },
        atMs: 190,
        where: "main.ts:2",
      });
    },
  );

  test.each(["", "while (true) hal.irq.critical(() => hal.sleep());"])(
    "names a main program that never takes: %j",
    async (rest) => {
      const found = { code: "stuck-loop", evidence: { running: "main" }, where: "main.ts:1" };
      await expectFindings(queue + rest, STEADY, found);
    },
  );

  test("needs a second of losses that have not ended", async () => {
    await expectFindings(server({}, 9000), { ...STEADY, duration: "1190ms" }, OVERFLOW);
    await expectFindings(
      server({}, 9000),
      { ...STEADY, duration: "1191ms" },
      { code: "stuck-loop" },
    );
    const stall = { at: "500ms", stall: "door", for: "2s" };
    await expectFindings(
      server({}, 1),
      { ...STEADY, timeline: [...STEADY.timeline, stall] },
      { ...OVERFLOW, evidence: { injectedMs: 2000 }, where: null },
    );
    const reset = { at: "2900ms", reset: "external" };
    await expectFindings(
      server({}, 9000),
      { ...STEADY, timeline: [...STEADY.timeline, reset] },
      OVERFLOW,
    );
  });

  test("spares a loop that sleeps, and collects the latest events now and then", async () => {
    const collect = `while (true) {
      for (let n = 0; n < 150; n++) hal.irq.critical(() => hal.sleep());
      while (queue.take());
    }`;
    await expectFindings(queue + collect, STEADY);
  });
});

describe("overload", () => {
  test.each([
    { capacity: 0 },
    { capacity: 1 },
    { capacity: 8 },
    { capacity: 8, overflow: "drop-oldest" },
    { capacity: 100_000 },
  ])("is the same with a queue of %j", async (options) => {
    await expectFindings(server(options, 25), STEADY, {
      code: "overload",
      evidence: {
        queue: "events",
        arrivalsPerSecond: expect.closeTo(100, -0.5),
        handledPerSecond: expect.closeTo(40),
      },
      where: "main.ts:2",
    });
  });

  test("gives the loop's true rate when the climb starts at power-on", async () => {
    const early = { ...pulses({ at: "10ms", every: "100ms" }), duration: "5s" };
    await expectFindings(server({}, 300), early, {
      evidence: { handledPerSecond: expect.closeTo(1000 / 300) },
    });
  });

  test("begins just over a full load", async () => {
    await expectFindings(server({ capacity: 1000 }, 10), STEADY);
    await expectFindings(server({ capacity: 1000 }, 10.5), STEADY, { code: "overload" });
  });

  test("needs half a second to be sure", async () => {
    await expectFindings(server({}, 12.5), { ...STEADY, duration: "600ms" });
    await expectFindings(server({}, 12.5), { ...STEADY, duration: "700ms" }, { code: "overload" });
  });

  test.each([
    ["that has drained", 8, "1350ms"],
    ["that is draining", 1000, "1500ms"],
  ])("is not a burst %s", async (_, capacity, duration) => {
    const burst = { ...pulses({ at: "100ms", every: "10ms", count: 100 }), duration };
    await expectFindings(server({ capacity }, 25), burst, ...(capacity === 8 ? [OVERFLOW] : []));
  });

  test("ends when the arrivals slow down", async () => {
    const steps = [
      { at: "0ms", every: "10ms", count: 100 },
      { at: "1s", every: "50ms" },
    ];
    await expectFindings(server({ capacity: 1000 }, 25), { ...pulses(...steps), duration: "3s" });
  });

  test("is not bursts that overflow while the loop has time to spare", async () => {
    const bursts = Array.from({ length: 12 }, (_, n) => ({
      at: `${n * 250}ms`,
      every: "1ms",
      count: 20,
    }));
    const report = await runMain(server({}, 5), { ...pulses(...bursts), duration: "2775ms" });
    expect(report.lost.queue).toBeGreaterThan(80);
    expect(report.findings).toMatchObject([{ ...OVERFLOW, evidence: { lost: report.lost.queue } }]);
  });

  test.each(["1s", "2.5s"])("is not one stall at %s, over or not", async (at) => {
    const timeline = [...STEADY.timeline, { at, stall: "door", for: "1s" }];
    await expectFindings(server({ capacity: 1000 }, 9.9), { ...STEADY, timeline });
  });

  test("tells a random load of 1.5 from one of 0.9", async () => {
    const random = {
      ...pulses({ at: "0ms", every: "10ms", arrivals: "poisson" }),
      duration: "10s",
    };
    for (let seed = 1; seed <= 4; seed++) {
      const capacity = seed % 2 ? 4 : 10_000;
      await expectFindings(
        server({ capacity }, 9),
        { ...random, seed },
        ...(capacity === 4 ? [OVERFLOW] : []),
      );
      await expectFindings(server({ capacity }, 15), { ...random, seed }, { code: "overload" });
    }
  });

  test("is cured by coalescing", async () => {
    await expectFindings(server({ coalesce: ["door"] }, 25), STEADY);
  });
});

describe("starvation", () => {
  /** One reading waits behind a chain of presses. */
  const overtaken = (presses, pressMs, options = "") => `let left = ${presses};
    const queue = new EventQueue(hal, { priorities: { press: 1 }, ${options} });
    queue.post("reading"); queue.post("press");
    runLoop(hal, queue, { press() { hal.busy(${pressMs}); if (--left > 0) queue.post("press"); },
      reading() {} });`;

  test("takes 20 overtakings and half a second", async () => {
    await expectFindings(overtaken(19, 30), {});
    await expectFindings(overtaken(20, 24.9), {});
    await expectFindings(
      overtaken(20, 25),
      {},
      {
        code: "starvation",
        evidence: { type: "reading", queue: "events", waitedMs: 500, overtaken: 20 },
        atMs: 0,
        where: "main.ts:5",
      },
    );
  });

  test("sees an event that is never handled, and points at what overtakes it", async () => {
    await expectFindings(
      overtaken(1e9, 10),
      {},
      { evidence: { waitedMs: 1000 }, where: "main.ts:4" },
    );
  });

  test("remembers one that a reset wiped", async () => {
    const timeline = [{ at: "700ms", reset: "external" }];
    await expectFindings(overtaken(1e9, 10), { timeline }, { evidence: { waitedMs: 700 } });
  });

  test("sees a type whose events are each dropped for the next", async () => {
    const tick = 'hal.irq.attach("tick", () => queue.post("reading")); hal.tick.start(20); runLoop';
    const body = overtaken(1e9, 10, 'capacity: 3, overflow: "drop-oldest"').replace(
      "runLoop",
      tick,
    );
    const findings = await findingsOf(body);
    expect(findings.find(({ code }) => code === "starvation").evidence.type).toBe("reading");
  });

  const twoQueues = (start, turn) => `const queue = new EventQueue(hal); ${ON_DOOR}
    const log = new EventQueue(hal, { name: "log" }); log.post("line"); ${start}
    const handlers = { line() {}, door() { hal.busy(5); }, spin() { hal.busy(5); queue.post("spin"); } };
    while (true) { ${turn} }`;

  test("sees a queue that the loop never comes to, for the work in another", async () => {
    const turn = "runOnce(hal, queue, handlers) || runOnce(hal, log, handlers);";
    await expectFindings(twoQueues('queue.post("spin");', turn), pulses(), {
      code: "starvation",
      evidence: {
        type: "line",
        queue: "log",
        waitedMs: 1000,
        unfinished: "ongoing",
        overtaken: 200,
        by: "other-queues",
      },
    });
    const ticks = `const node = new NodeLoop(hal); node.setTimeout(() => {}, 5);
      const again = () => { hal.busy(1); node.nextTick(again); }; again(); node.run();`;
    await expectFindings(ticks, {}, { evidence: { type: "timeout", queue: "timers" }, atMs: 5 });
  });

  test("is not a queue that a loop with time to spare leaves for later", async () => {
    const turn = "if (!runOnce(hal, queue, handlers)) hal.delay(0.1);";
    await expectFindings(twoQueues("", turn), STEADY);
  });

  test("is not a long wait in order of arrival", async () => {
    const report = await runMain(
      server({ capacity: 100 }, 10),
      pulses({ at: "0ms", every: "0.1ms", count: 90 }),
    );
    expect(report.events.door.waitMs.max).toBeGreaterThan(800);
    expect(report.findings).toEqual([]);
  });

  test("is cured by aging, and by a cap", async () => {
    const codes = async (remedy) =>
      codesOf(await runScenario("starvation", [`params.remedy=${remedy}`]));
    expect(await codes("none")).toEqual(["starvation"]);
    expect(await codes("aging")).toEqual([]);
    expect(await codes("cap")).toEqual([]);
  });
});

describe("over-budget", () => {
  const TWICE = pulses({ at: "100ms", every: "100ms", count: 2 });

  test("begins just over the budget, and needs one", async () => {
    await expectFindings(server({}, 50), TWICE);
    await expectFindings(server({}, 10, { budgetMs: 10 }), TWICE);
    await expectFindings(server({}, 10.001, { budgetMs: 10 }), TWICE, {
      code: "over-budget",
      evidence: { type: "door", longestMs: 10.001, budgetMs: 10, count: 2 },
      atMs: 100,
      where: "main.ts:2",
    });
  });

  test("sees a handler that has not returned", async () => {
    await expectFindings(server({}, 1e6, { budgetMs: 10 }), TWICE, {
      evidence: { longestMs: 900 },
    });
  });
});

describe("lost-wakeup", () => {
  const loop = (turn) => `const queue = new EventQueue(hal); ${ON_DOOR}
    const handlers = { door() {} }; while (true) { ${turn} }`;
  const RACY = loop("if (runOnce(hal, queue, handlers)) continue; hal.busy(1);\n hal.sleep();");

  test("needs a post between the check and the sleep", async () => {
    await expectFindings(RACY, pulses({ at: "1.5ms" }));
    await expectFindings(RACY, pulses({ at: "0.5ms" }), {
      code: "lost-wakeup",
      evidence: { queue: "events", sleptMs: 999, count: 1 },
      atMs: 1,
      where: "main.ts:3",
    });
  });

  test("spares a loop that lets its queue fill on purpose", async () => {
    const batch =
      "if (queue.depth >= 4) while (runOnce(hal, queue, handlers)); hal.busy(1); hal.sleep();";
    await expectFindings(loop(batch), pulses({ at: "0.5ms", every: "10ms" }));
  });
});

describe("a handler or ISR that sleeps while it waits", () => {
  const waiting = (ms) =>
    `hal.timer.once("timer0", ${ms}); done = false; while (!done) hal.sleep();`;
  const TIMER = 'let done; hal.irq.attach("timer0", () => { done = true; }, { priority: 2 });';
  const sleeper = (ms) => `${TIMER} const queue = new EventQueue(hal); ${ON_DOOR}
    runLoop(hal, queue, { door() { ${waiting(ms)} } });`;

  test("overloads its queue like one that works", async () => {
    await expectFindings(sleeper(25), STEADY, {
      code: "overload",
      evidence: { handledPerSecond: expect.closeTo(40) },
    });
  });

  test("has lost no wake-up for the events behind it", async () => {
    await expectFindings(sleeper(25), pulses({ at: "100ms", every: "10ms", count: 2 }));
    const batch = `${TIMER} const queue = new EventQueue(hal);
      hal.irq.attach("soft0", () => { queue.post("door"); queue.post("door"); }); hal.irq.pend("soft0");
      runLoop(hal, queue, { door() { ${waiting(5)} } });`;
    await expectFindings(batch, {});
  });

  test("is what the watchdog waited for, and no lack of a tick", async () => {
    const settings = { ...pulses({ at: "10ms" }), duration: "150ms" };
    await expectFindings(`hal.watchdog.start(100); ${sleeper(500)}`, settings, {
      code: "watchdog-timeout",
      evidence: { running: "door", ranMs: 100 },
      where: "main.ts:2",
    });
  });

  test("is a heavy ISR", async () => {
    const body = `${TIMER} hal.irq.attach("soft0", () => { ${waiting(5)} }); hal.irq.pend("soft0");`;
    await expectFindings(body, {}, { code: "heavy-isr", evidence: { longestMs: 5 } });
  });
});
