import { expect, test } from "vitest";
import { jobFromSource, marksOf, markTimesOf, runInProcess, runMain } from "../support/chip.js";

const IDEAL = { timing: "ideal" };
const CYCLE_MS = 1 / 16_000;
const resetTimes = (report) => report.resets.map(({ atMs }) => atMs);
const ONCE = 'if (hal.resetCause() !== "power-on") return;';

test("the watchdog expires at exactly last feed + timeout", async () => {
  const feedingEvery = (ms) =>
    runMain(
      `${ONCE} hal.watchdog.start(100); for (;;) { hal.busy(${ms}); hal.watchdog.feed(); }`,
      IDEAL,
    );
  const inTime = await feedingEvery(100 - CYCLE_MS);
  expect(inTime.resets).toEqual([]);
  expect(inTime.watchdog).toMatchObject({ armedFraction: 1, maxGapMs: 100 - CYCLE_MS });
  const late = await feedingEvery(100);
  expect(resetTimes(late)).toEqual([100]);
  expect(late.watchdog).toMatchObject({ timeoutMs: 100, armedFraction: 0.1, maxGapMs: 100 });
});

test("a feed before the window opens resets too", async () => {
  const feedAfter = (ms) =>
    runMain(
      `${ONCE} hal.watchdog.start(2000, { windowMs: 40 }); hal.busy(${ms}); hal.watchdog.feed();`,
      IDEAL,
    );
  expect((await feedAfter(40)).resets).toEqual([]);
  expect((await feedAfter(39)).resets).toMatchObject([
    { atMs: 39, cause: "watchdog", tripped: "window" },
  ]);
});

test("feeding a watchdog that is not running does nothing", async () => {
  const { watchdog } = await runMain("hal.watchdog.feed();");
  expect(watchdog).toEqual({
    timeoutMs: null,
    armedFraction: 0,
    maxGapMs: null,
    feeds: 0,
    feedsFromIsr: 0,
  });
});

test.each([
  ["iwdg", [100]],
  ["avr", []],
])("stopping an %s watchdog", async (watchdog, resets) => {
  const body = `${ONCE} hal.watchdog.start(100); hal.watchdog.stop();`;
  expect(resetTimes(await runMain(body, { ...IDEAL, chip: { watchdog } }))).toEqual(resets);
});

test("a reset after main has returned says so, and blames no line and no queue", async () => {
  const job = await jobFromSource(
    `import { EventQueue } from "irqlab";
     const PERIOD_MS = 5;
     export default function main(hal) {
       const queue = new EventQueue(hal, { capacity: 2 });
       hal.irq.attach("tick", () => queue.post("tick"));
       hal.tick.start(PERIOD_MS);
       hal.watchdog.start(101);
     }`,
    { duration: "390ms" },
  );
  const { resets, findings } = runInProcess(job);
  expect(resets[0]).toMatchObject({ mainReturned: true, where: null });
  expect(resets[0].explanation).toMatch(/main had returned/);
  expect(findings).toMatchObject([
    { code: "watchdog-timeout", where: null, message: expect.stringMatching(/^main returned/) },
    { code: "reset-loop", where: null },
  ]);
});

test("an avr watchdog stays armed at 16 ms after its own reset, and only then", async () => {
  const settings = { ...IDEAL, duration: "140ms", chip: { watchdog: "avr" } };
  const bitten = await runMain(`${ONCE} hal.watchdog.start(100);`, settings);
  expect(resetTimes(bitten)).toEqual([100, 116, 132]);
  const software = await runMain(`${ONCE} hal.watchdog.start(100); hal.reset();`, settings);
  expect(resetTimes(software)).toEqual([0]);
});

test("a reset clears variables, pins and latches, but not retained memory", async () => {
  const report = await runMain(
    `hal.mark([hal.resetCause(), hal.retained[0]++].join());
    if (hal.retained[0] === 2) hal.reset();
    if (hal.retained[0] > 2) return;
    hal.gpio.mode("D9", "output"); hal.gpio.write("D9", 1);
    hal.irq.pend("soft0");
    hal.tick.start(20);`,
    {
      devices: { siren: { type: "buzzer", pin: "D9" } },
      timeline: [{ at: "10ms", reset: "external" }],
    },
  );
  expect(marksOf(report)).toEqual(["power-on,0", "external,1", "software,2"]);
  expect(markTimesOf(report)[1]).toBeCloseTo(11, 2);
  expect(report.devices.siren).toMatchObject({ active: false, activations: 1 });
  expect(report.devices.siren.activeMs).toBeCloseTo(10, 1);
  expect(report.irqs).toMatchObject({ soft0: { raised: 1, cleared: 1, pending: 0 } });
  expect(report.irqs.tick).toBeUndefined();
});

test("after a fault the CPU hangs, masked, until the watchdog resets it", async () => {
  const report = await runMain(
    `${ONCE} const queue = new EventQueue(hal);
    hal.irq.attach("tick", () => queue.post("reading")); hal.tick.start(10); hal.watchdog.start(95);
    runLoop(hal, queue, { reading() {
      null.boom;
    } });`,
    IDEAL,
  );
  expect(report.faults).toMatchObject([{ atMs: 10, where: "main.ts:4" }]);
  expect(report.resets).toMatchObject([
    { atMs: 105, running: "reading", where: "main.ts:4", faulted: true },
  ]);
  expect(report.irqs.tick).toMatchObject({ raised: 10, serviced: 1, lost: 8, cleared: 1 });
});

test("the post-mortem tells what ran since the last feed, and what waited", async () => {
  const report = await runMain(
    `${ONCE} const queue = new EventQueue(hal, { capacity: 2 });
    let count = 0;
    hal.irq.attach("tick", () => { queue.post("reading", ++count); hal.busy(1); });
    hal.tick.start(30); hal.watchdog.start(100);
    runLoop(hal, queue, { reading() { hal.busy(500); } });`,
    IDEAL,
  );
  expect(report.resets[0]).toMatchObject({
    atMs: 131,
    lastFeedMs: 31,
    stack: ["main", "reading"],
    ranSince: [
      { what: "reading", ms: 97 },
      { what: "irq:tick", ms: 3 },
    ],
    queued: [
      { type: "reading", data: 2, waitedMs: 71 },
      { type: "reading", data: 3, waitedMs: 41 },
    ],
  });
  expect(report.events.reading.durationMs.max).toBe(100);
});

test("lists are capped and say so, while counts and contains see everything", async () => {
  const report = await runMain("hal.mark(hal.retained[0]++); hal.busy(1); hal.reset();", {
    ...IDEAL,
    duration: "10500.5ms",
    expect: { "resets.count": 10_500, marks: { contains: ["5", "10400"] } },
  });
  expect(report.resets).toHaveLength(10_000);
  expect(report.omitted).toMatchObject({ resets: 500, marks: 501 });
  expect(report.expectations.map(({ ok }) => ok)).toEqual([true, true]);
});

test("a post-mortem lists what waited oldest first, whichever queue it was in", async () => {
  const report = await runMain(
    `const [first, second] = [new EventQueue(hal), new EventQueue(hal)];
    second.post("old"); first.post("new"); hal.delay(5); hal.reset();`,
    { duration: "6ms" },
  );
  expect(report.resets[0].queued.map(({ type }) => type)).toEqual(["old", "new"]);
});
