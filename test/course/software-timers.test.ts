import { expect, test } from "vitest";
import { markTimesOf, runMain } from "../support/chip.js";

/** `body` sets timers, whose "ring" events the loop then marks. */
function runTimers(body, tickMs = 10, settings = {}) {
  return runMain(
    `const queue = new EventQueue(hal, { capacity: 64 });
     const { after, every, cancel } = new SoftwareTimers(hal, queue, { tickMs: ${tickMs} });
     ${body};
     runLoop(hal, queue, { ring: hal.mark });`,
    { timing: "ideal", duration: "105ms", ...settings },
  );
}

const rings = (report) => report.marks.map(({ text, atMs }) => `${text}@${atMs}`);

test("a timer expires at the first tick not before its time, soonest first, ties as set", async () => {
  const report = await runTimers(`
    after(20, "ring", "b"); after(21, "ring", "d"); after(20, "ring", "c"); after(11, "ring", "a");
    hal.busy(5); after(0, "ring", "next"); after(30, "ring", "e")`);
  expect(rings(report)).toEqual(["next@10", "a@20", "b@20", "c@20", "d@30", "e@40"]);
  expect(report.events.ring.waitMs.max).toBe(0);
});

test("a period that is no multiple of the tick jitters, and never drifts", async () => {
  expect(markTimesOf(await runTimers(`every(25, "ring")`))).toEqual([30, 50, 80, 100]);
});

test("fractions of a millisecond fall on their tick", async () => {
  const report = await runTimers(`every(0.1, "ring")`, 0.1);
  expect(report.marks.length).toBe(report.irqs.tick.serviced);
});

test("periods missed while masked are skipped, and the rest keep their times", async () => {
  const report = await runTimers(`every(20, "ring"); hal.irq.critical(() => hal.busy(65))`);
  expect(markTimesOf(report)).toEqual([65, 80, 100]);
});

test("cancel says whether the timer was running", async () => {
  const report = await runTimers(`
    const once = after(10, "ring", "once"), again = every(10, "ring", "again");
    hal.busy(15);
    hal.mark([cancel(once), cancel(again), cancel(again), cancel(undefined)].join())`);
  expect(rings(report)).toEqual(["false,true,false,false@15", "once@15", "again@15"]);
});

test("with realistic timing a timer is never early, and at most a tick late", async () => {
  const report = await runTimers(`hal.mark("set"); every(20, "ring")`, 1, { timing: "realistic" });
  const [set, ...times] = markTimesOf(report);
  expect(times).toHaveLength(5);
  for (const [index, atMs] of times.entries()) {
    expect(atMs - set - 20 * (index + 1)).toBeGreaterThanOrEqual(0);
    expect(atMs - set - 20 * (index + 1)).toBeLessThan(1.02);
  }
});

test.each([
  [`after(-1, "ring")`, "after: ms must be a finite number of milliseconds, 0 or more, not -1"],
  [`after(10, () => {})`, "after: type must be an event type, not a function"],
  [`every(5, "ring")`, "every: periodMs must be at least one tick (10 ms), not 5"],
  [`cancel("ring")`, 'cancel: id must be the number that setting it returned, not "ring"'],
  [`new SoftwareTimers(hal)`, "events must be the queue to post to, not undefined"],
  [`new SoftwareTimers(hal, queue, { tickMs: 0 })`, "tickMs must be a number of milliseconds"],
])("%s is a fault that names the argument", async (call, message) => {
  const { faults } = await runTimers(call);
  expect(faults).toMatchObject([{ message: expect.stringContaining(message), where: "main.ts:3" }]);
});
