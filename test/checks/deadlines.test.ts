import { expect, test } from "vitest";
import { wordFailure } from "../../sim/engine/checks/wording.js";
import { failedPaths } from "../../sim/engine/expectations.js";
import { wordFinding } from "../../sim/engine/findings/wording.js";
import { runMain } from "../support/chip.js";

/** Every 20 ms, "log" takes 9 ms. A millisecond into that, "sample" is posted, and takes 2 ms. */
const TASKS = `const queue = new EventQueue(hal, { capacity: 2 });
  hal.irq.attach("tick", () => { queue.post("log"); hal.timer.once("timer0", 1); });
  hal.irq.attach("timer0", () => { hal.busy(0.5); queue.post("sample"); });
  hal.tick.start(20);
  runLoop(hal, queue, {
    log() { hal.busy(9); },
    sample() { hal.busy(2); },
  });`;

const run = (deadlines, settings = {}, body = TASKS) =>
  runMain(body, { timing: "ideal", duration: "100ms", deadlines, ...settings });

const findingOf = ({ findings }) => findings.find(({ code }) => code === "deadline-missed");

test("work that ends exactly at its deadline has not missed", async () => {
  const report = await run({ sample: "10.5ms", "irq:timer0": "500us" });
  expect(report.deadlines).toEqual({
    sample: { missed: 0, worstMs: 10.5, firstAtMs: null },
    "irq:timer0": { missed: 0, worstMs: 0.5, firstAtMs: null },
  });
  expect(report.events.sample.responseMs).toMatchObject({ count: 4, min: 10.5, max: 10.5 });
  expect([failedPaths(report), findingOf(report)]).toEqual([[], undefined]);
});

test("a missed deadline fails the run, and its finding says what had the CPU", async () => {
  const report = await run({ sample: "7ms" });
  expect(report.deadlines.sample).toEqual({ missed: 4, worstMs: 10.5, firstAtMs: 21 });
  expect(failedPaths(report)).toEqual(["deadlines.sample"]);
  expect(report.failures[0].message).toBe(
    'The "sample" handler missed its deadline of 7 ms 4 times. The first time, the event from 21 ms ended after 10.5 ms, which is 3.5 ms late.',
  );
  expect(wordFailure(report.failures[0], "es", String)).toBe(
    "El manejador de «sample» incumplió su plazo de 7 ms 4 veces. La primera vez, el evento de los 21 ms terminó de atenderse tras 10.5 ms, es decir, 3.5 ms tarde.",
  );
  const finding = findingOf(report);
  expect(finding).toMatchObject({ atMs: 21, where: "main.ts:7" });
  expect(finding.message).toContain(
    'In that time the CPU gave 8 ms to the "log" handler, 500 µs to the timer0 ISR and 2 ms to the "sample" handler itself.',
  );
  expect(finding.remedy).toContain('Split the "log" handler into chunks');
  expect(wordFinding(finding, "es", String).message).toContain(
    "la CPU pasó 8 ms en el manejador de «log», 500 µs en la ISR de timer0 y 2 ms en el propio manejador",
  );
});

test("an injected stall takes the blame only if the work would have been in time without it", async () => {
  const timeline = [{ at: 0, stall: "log", for: "5ms" }];
  expect(findingOf(await run({ sample: "11ms" }, { timeline }))).toMatchObject({
    evidence: { injectedMs: 5 },
    where: null,
  });
  expect(findingOf(await run({ sample: "7ms" }, { timeline })).where).toBe("main.ts:7");
});

test("a deadline that had no work fails, whatever is expected of it", async () => {
  const report = await run({ sampel: "7ms" }, { expect: { "deadlines.sampel.missed": 0 } });
  expect(failedPaths(report)).toEqual(["deadlines.sampel"]);
  expect(report.failures[0].message).toMatch(/never tried.* These did: log, sample, irq:tick/);
});

test("an event that is withdrawn in time has not missed, but one that no handler gets has", async () => {
  const { deadlines, failures } = await run(
    { early: "5ms", late: "5ms", ignored: "5ms" },
    {},
    `const log = hal.trace.queue("own", 3);
    ["early", "late", "ignored"].forEach((type, slot) => log.posted(slot, type));
    log.taken(2); log.posted(2, "ignored"); log.taken(2);
    hal.delay(5); log.cancelled(0); hal.delay(1); log.cancelled(1);`,
  );
  expect(Object.values(deadlines).map(({ missed }) => missed)).toEqual([0, 1, 2]);
  expect(failures.at(-1).message).toContain("left its queue, but no handler ran for it");
});

test("a wait that is longer than the history says how much of it is known", async () => {
  const report = await run(
    { starved: "50ms" },
    { duration: "10s" },
    `new EventQueue(hal).post("starved");
    hal.irq.attach("tick", () => hal.busy(0.25));
    hal.tick.start(1);`,
  );
  expect(findingOf(report).evidence).toMatchObject({
    how: "unfinished",
    tookMs: 10_000,
    seenMs: 8192,
  });
  expect(findingOf(report).message).toContain("In the 8.19 s before that the CPU gave 6.14 s to");
});

test("a bound on a response sees a handler that has not ended", async () => {
  const report = await run(
    {},
    {
      timeline: [{ at: "50ms", stall: "sample", for: "1s" }],
      expect: { "events.sample.responseMs.max": { max: 25 } },
    },
  );
  expect(report.expectations[0]).toMatchObject({ ok: false, unfinished: true });
});
