// The course's worked results, numbered as in docs/course.md. Rows 3 and 4 are in boiler-trace.test.ts.
import { expect, test } from "vitest";
import { marksOf, runScenario } from "../support/chip.js";

function lab(name, params = {}, ...set) {
  const overrides = Object.entries(params).map(([param, value]) => `params.${param}=${value}`);
  return runScenario(name, [...overrides, ...set], { facts: true });
}

const timesOf = (report, pattern) =>
  report.marks.filter(({ text }) => pattern.test(text)).map(({ atMs }) => atMs);

const eventsOf = (report, type, fate) =>
  report.facts.filter(
    (fact) => fact.kind === "journey" && fact.type === type && fact.fate === fate,
  );

const waitsOf = (report, type) =>
  eventsOf(report, type, "handled").map(({ postedMs, fateMs }) => fateMs - postedMs);

const spansOf = (report, name) =>
  report.facts.filter((fact) => fact.lane === "handler" && fact.name === name);

/** To a tenth of a millisecond, as the course gives them. */
const framesOf = (report, outcome) =>
  report.facts
    .filter((fact) => fact.kind === "frame" && fact.outcome === outcome)
    .map(({ atMs }) => Number(atMs.toFixed(1)));

test("row 1: the bar counter serves in order of posting", async () => {
  expect(marksOf(await lab("bar-counter"))).toEqual([
    "breakfast posted, depth 1",
    "juice posted, depth 2",
    "coffee posted, depth 2",
    "toast posted, depth 3",
    "breakfast done",
    "juice done",
    "coffee done",
    "toast done",
  ]);
});

test("row 1: with direct calls the coffee is made inside the breakfast", async () => {
  const report = await lab("bar-counter", { dispatch: "direct" });
  expect(marksOf(report)).toEqual(["coffee done", "toast done", "breakfast done", "juice done"]);
  const [breakfast] = spansOf(report, "breakfast");
  expect(breakfast).toMatchObject({ startMs: 0, endMs: 600 });
  expect(spansOf(report, "coffee")).toMatchObject([{ endMs: 200, depth: breakfast.depth + 1 }]);
});

test("row 2: the tick that a handler posts goes to the back", async () => {
  const marks = marksOf(await lab("dispatch-table"));
  expect(marks).toEqual(["tick 1", "sensor 24", "button 4", "tick 2"]);
});

test("row 5: with no queue, what comes during the handler is refused", async () => {
  const report = await lab("sensor-queue/no-queue");
  expect(timesOf(report, /handled/)).toEqual([0, 30]);
  expect(timesOf(report, /refused/)).toEqual([10, 20, 40]);

  const slower = await lab("sensor-queue/no-queue", { periodMs: 25 });
  expect(timesOf(slower, /handled/)).toEqual([0, 25, 50, 75, 100]);
  expect(slower.lost.total).toBe(0);
});

test("row 6: with a queue, each sample waits 15 ms more", async () => {
  expect(waitsOf(await lab("sensor-queue"), "sample")).toEqual([0, 15, 30, 45, 60]);
  expect(waitsOf(await lab("sensor-queue", { samples: 6 }), "sample").at(5)).toBe(75);
  expect(waitsOf(await lab("sensor-queue", { periodMs: 25 }), "sample")).toEqual([0, 0, 0, 0, 0]);
});

test("row 6: an endless sensor fills any queue, and a larger one only waits longer", async () => {
  const [small, large] = await Promise.all(
    [8, 16].map((capacity) => lab("sensor-queue", { endless: true, capacity })),
  );
  expect([small, large].map((report) => timesOf(report, /refused/)[0])).toEqual([140, 270]);
  expect([small, large].map(({ events }) => events.sample.waitMs.max)).toEqual([195, 395]);
  for (const report of [small, large]) {
    // 60 of each 100, in the second second.
    expect(timesOf(report, /refused/).filter((atMs) => atMs >= 1000)).toHaveLength(60);
    expect(report.findings.map(({ code }) => code)).toEqual(["overload"]);
  }
});

test.each([
  [{ order: "fifo", logs: 4 }, 80],
  [{ order: "fifo", logs: 500 }, 10_000],
  [{ order: "priority", logs: 4 }, 0],
  [{ order: "priority", logs: 500 }, 0],
  [{ order: "priority", logs: 4, alarmAfterMs: 5 }, 15],
])("row 7: with %o the alarm waits %d", async (params, waitMs) => {
  expect(waitsOf(await lab("priority", params), "alarm")).toEqual([waitMs]);
});

test.each([
  ["none", []],
  ["aging", [50]],
  ["cap", [40]], // The first press came before it, and three more jump ahead.
])("row 8: under endless presses, with remedy %s the reading waits %j", async (remedy, waits) => {
  const report = await lab("starvation", { remedy });
  expect(waitsOf(report, "reading")).toEqual(waits);
  expect(report.cpu.sleep).toBe(0);
});

test("row 9: moves merge, but not across a tap", async () => {
  expect(marksOf(await lab("coalescing"))).toEqual(["move 2", "tap", "move 4"]);
});

test("row 10: scrolls merge, but not across a purchase", async () => {
  const report = await lab("coalescing", { gesture: "scroll" });
  expect(marksOf(report)).toEqual(["scroll 20", "buy", "scroll 50"]);
});

test.each([
  [5, "3 4 5", 2],
  [7, "5 6 7", 4],
])("row 11: of %d readings, drop-oldest keeps %s and drops %d", async (count, kept, dropped) => {
  const report = await lab("full-queue", {}, `timeline.0.count=${count}`);
  expect(marksOf(report).at(-1)).toBe(`${count} accepted | queue: ${kept}`);
  expect(report.queues.events).toMatchObject({ dropped, rejected: 0, taken: 0 });
});

test("row 12: reject-newest keeps what it accepted, and tells the producer", async () => {
  const report = await lab("full-queue", { overflow: "reject-newest" });
  expect(marksOf(report).slice(3)).toEqual([
    "4 refused | queue: 1 2 3",
    "5 refused | queue: 1 2 3",
  ]);
  expect(report.queues.events).toMatchObject({ dropped: 0, rejected: 2 });
});

test("row 12: back-pressure loses nothing, and slows the producer", async () => {
  const held = await lab("back-pressure");
  const refused = await lab("back-pressure", { overflow: "reject-newest" });
  expect([held.serial, held.lost.total]).toEqual(["abcdefghijklmnopqrstuvwxyz\n", 0]);
  expect([refused.serial, refused.lost.total]).toEqual(["abcd", 23]);
  expect(refused.devices.computer.activeMs).toBe(27);
  // The last of 27 bytes is sent once the 26th has found room, which is when 22 have been printed.
  expect(held.devices.computer.activeMs).toBeCloseTo(1 + 22 * (50 + 1) + 1, 2);
});

test("row 13: B waits for A to finish", async () => {
  const report = await lab("run-to-completion");
  expect(timesOf(report, /B arrives/)).toEqual([10]);
  expect(spansOf(report, "A")).toMatchObject([{ startMs: 0, endMs: 30 }]);
  expect(spansOf(report, "B")).toMatchObject([{ startMs: 30, endMs: 35 }]);
});

test("row 14: clicks wait for the whole load", async () => {
  expect(waitsOf(await lab("chunking", { chunks: 1 }), "click")).toEqual([84, 70, 56]);
});

test("row 15: clicks wait for one chunk at most", async () => {
  const report = await lab("chunking", { chunks: 10 });
  expect(waitsOf(report, "click")).toEqual([4, 0, 6]);
  expect(timesOf(report, /loaded/)).toEqual([106]);
});

test("row 16: clicks are handled while the worker has the job", async () => {
  const report = await lab("delegating");
  expect(timesOf(report, /click/)).toEqual([500, 1500, 2500]);
  expect(eventsOf(report, "result", "handled")).toMatchObject([{ line: "worker", fateMs: 3000 }]);
  expect(waitsOf(await lab("delegating", { doneBy: "handler" }), "click")).toEqual([
    2500, 1502, 504,
  ]);
});

test("row 17: postDelayed returns at once, and its message waits for the handler", async () => {
  const report = await lab("looper");
  expect(timesOf(report, /postDelayed returned/)).toEqual([0]);
  expect(timesOf(report, /reminder/)).toEqual([2000]);
  expect(timesOf(await lab("looper", { doneBy: "worker" }), /reminder/)).toEqual([500]);
});

test("row 17: order is by delivery time, even for input", async () => {
  const tapAt = async (ms) =>
    marksOf(await lab("looper/not-responding", { loadMs: 2000 }, `timeline.1.at=${ms}ms`)).slice(2);
  expect(await tapAt(499)).toEqual(["tap", "reminder"]);
  expect(await tapAt(501)).toEqual(["reminder", "tap"]);
});

test("row 18: a handler from 0 to 42 misses two frames", async () => {
  const report = await lab("looper/frames");
  expect(framesOf(report, "missed")).toEqual([16.7, 33.3]);
  expect(framesOf(report, "drawn")[0]).toBe(50);
});

test.each([
  [12, []],
  [15, [16.7]],
])(
  "row 18: with 4 ms of drawing, a handler of %d misses the frames of %j",
  async (loadMs, missed) => {
    expect(framesOf(await lab("looper/frames", { loadMs }), "missed")).toEqual(missed);
  },
);

test.each([
  [60, 16.7],
  [90, 11.1],
  [120, 8.3],
])("row 18: at %d Hz the budget is %d", async (vsyncHz, budgetMs) => {
  const under = await lab("looper/frames", { vsyncHz, drawMs: 0, loadMs: budgetMs - 0.1 });
  const over = await lab("looper/frames", { vsyncHz, drawMs: 0, loadMs: budgetMs + 0.1 });
  expect([under.events.load.overruns, framesOf(under, "missed")]).toEqual([0, []]);
  expect([over.events.load.overruns, framesOf(over, "missed")]).toEqual([1, [budgetMs]]);
});

test.each([
  [300, 18, []],
  [3000, 180, []],
  [8000, 480, [5000]],
])("row 19: input behind %d ms misses %d frames, with ANR at %j", async (loadMs, missed, anr) => {
  const report = await lab("looper/not-responding", { loadMs });
  expect(report.frames.missed).toBe(missed);
  expect(framesOf(report, "notResponding")).toEqual(anr);
});

test.each([
  ["race", 0, "2 1"],
  ["race", 0.9, "2 1"],
  ["race", 1, "1 2"],
  ["race", 2, "1 2"],
  ["inside-io", 0, "2 1"],
  ["inside-io", 2, "2 1"],
  ["next-tick", 0, "2 4 3 1"],
  ["next-tick", 2, "2 4 1 3"],
  ["all-phases", 0, "2 5 t 4 3 1"],
  ["all-phases", 2, "2 5 t 4 3 1"],
])("Node: %s, after a start-up of %d ms, gives %s", async (program, startupMs, order) => {
  expect(marksOf(await lab("node-phases", { program, startupMs })).join(" ")).toBe(order);
});

test("a hand-written ring and loop are reported just as EventQueue and runLoop are", async () => {
  const own = await lab("own-queue", { capacity: 8 }, "duration=900ms");
  const library = await lab("sensor-queue", {}, "duration=900ms");
  expect(own.queues.ring).toEqual(library.queues.events);
  expect(own.events.door).toEqual(library.events.sample);
});
