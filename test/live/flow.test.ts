import fc from "fast-check";
import { expect, test } from "vitest";
import { EventTable } from "../../sim/engine/event-table.js";
import { FlowLog } from "../../sim/engine/flow/flow-log.js";
import { FLOW_KEEPS } from "../../sim/engine/flow/picture.js";
import { asMain, jobFromSource, runInProcess, runMain, runScenario } from "../support/chip.js";
import { goTo, openSession } from "./panel.js";

const IDEAL = { timing: "ideal" };
const FACTS = { facts: true };

/** The log that a live run would have at the end of that report's run. */
function logOf({ facts }, devices = {}) {
  const log = new FlowLog(devices);
  for (const fact of facts) if (fact.ended !== "open") log.add(fact);
  return log;
}

function picturesOf(report, devices) {
  const log = logOf(report, devices);
  const { firstStep, lastStep } = log.present(report.durationMs);
  return Array.from({ length: lastStep - firstStep + 1 }, (_, index) =>
    log.at(firstStep + index, report.durationMs),
  );
}

const nameOf = ({ type, data, text }) => `${type}${text ?? data ?? ""}`;
const namesOf = ({ list }) => list.map(nameOf).join(" ");
const changesOf = (pictures, kind) => pictures.filter(({ change }) => change?.kind === kind);
const marked = (pictures, text) => pictures.filter(({ change }) => change?.output?.text === text);

/** Runs one compiled firmware with many params. */
async function withParams(body, settings = IDEAL) {
  const { scenario, program } = await jobFromSource(asMain(body), settings);
  return (params) => runInProcess({ program, scenario: { ...scenario, params } }, FACTS);
}

test("in random queues, the order shown is the order in which the handlers then run", async () => {
  // "drain" handles all that waits in one instant, and "one" only the next.
  const run = await withParams(`
    const queue = new EventQueue(hal, params.options);
    const say = (type) => (data) => hal.mark("ran " + type + data);
    const handlers = { a: say("a"), b: say("b"), c: say("c") };
    if (hal.resetCause() !== "power-on") params.ops = params.ops.slice(0, params.afterReset);
    for (const [index, op] of params.ops.entries()) {
      if (typeof op === "number") hal.busy(op);
      else if (op === "cancel") queue.cancel("b");
      else if (op.length === 1) queue.post(op, index);
      else {
        hal.mark(op);
        while (runOnce(hal, queue, handlers) && op === "drain");
        hal.mark("done");
      }
    }
    if (hal.resetCause() === "power-on") hal.reset();`);
  const level = fc.integer({ min: -1, max: 2 });
  const options = fc.record(
    {
      capacity: fc.integer({ min: 1, max: 10 }),
      overflow: fc.constantFrom("reject-newest", "drop-oldest"),
      priorities: fc.record({ a: level, b: level, c: level }),
      agingMs: fc.constantFrom(0.1, 5, 10),
      maxUrgentInARow: fc.integer({ min: 1, max: 3 }),
      coalesce: fc.subarray(["a", "b"]),
    },
    { requiredKeys: ["capacity"] },
  );
  const op = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom("a", "b", "c") },
    { weight: 2, arbitrary: fc.constantFrom(0.1, 0.3, 2.5, 5, 10) },
    { weight: 3, arbitrary: fc.constantFrom("one", "one", "one", "drain", "cancel") },
  );
  const ops = fc.array(op, { minLength: 15, maxLength: 30 }).map((each) => [...each, "drain", "a"]);
  const seen = new Set();
  const property = fc.property(options, ops, fc.nat(32), (options, ops, afterReset) => {
    const report = run({ options, ops, afterReset });
    expect([report.faults, report.resets.length]).toEqual([[], 1]);
    const pictures = picturesOf(report);
    const marks = changesOf(pictures, "output").filter(({ change }) => change.output.text);
    const texts = marks.map(({ change }) => change.output.text);
    for (const [index, text] of texts.entries()) {
      if (text !== "one" && text !== "drain") continue;
      const ran = texts.slice(index + 1, texts.indexOf("done", index));
      const shown = marks[index].queues[0].waiting.list.map((event) => `ran ${nameOf(event)}`);
      expect(text === "one" ? shown.slice(0, 1) : shown).toEqual(ran);
    }
    const started = [];
    for (const { change, queues, finished, lost, running, events } of pictures) {
      if (change?.kind === "started") started.push(change.event.id);
      const { list, total } = queues[0].waiting;
      expect(total + running.total + finished.total + lost.total).toBe(events.total);
      // A merge is with the newest event, so ids still go by age.
      const counted = list.map(({ id }, index) => [
        list.slice(index).filter((behind) => behind.id < id).length,
        started.filter((left) => left > id).length,
      ]);
      expect(list.map(({ overtakes, overtaken }) => [overtakes, overtaken]).join()).toBe(
        counted.join(),
      );
      seen.add(change?.reason ?? change?.displaced?.outcome ?? change?.event?.outcome);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 80 });
  const cases = ["aging", "limit", "dropped", "rejected", "coalesced", "cancelled"];
  expect([...seen]).toEqual(expect.arrayContaining(cases));
});

test.each([
  [
    "Looper",
    `const { post, postDelayed, postAtFrontOfQueue, postAfterWork, loop } = new Looper(hal);
     const calls = [(ms, n) => post("m", n), (ms, n) => postDelayed("m", ms, n),
       (ms, n) => postAtFrontOfQueue("m", n), (ms, n) => postAfterWork("m", ms, n)];
     const start = () => loop({ m: (n) => hal.mark(String(n)) });`,
  ],
  [
    "NodeLoop",
    `const { setTimeout, setImmediate, nextTick, close, run: start } = new NodeLoop(hal);
     const say = (n) => hal.mark(String(n));
     const calls = [(ms, n) => setImmediate(say, n), (ms, n) => setTimeout(say, ms, n),
       (ms, n) => nextTick(say, n), (ms, n) => setTimeout(say, 2 * ms, n)];`,
  ],
])("in a random %s, each queue's callbacks run in the order shown", async (_, setUp) => {
  const run = await withParams(
    `${setUp}
    for (const [n, [call, ms, busyMs]] of params.ops.entries()) { calls[call](ms, n); hal.busy(busyMs); }
    hal.busy(30); hal.mark("go"); start();`,
    { ...IDEAL, duration: "100ms" },
  );
  const ops = fc.array(fc.tuple(fc.nat(3), fc.nat(6), fc.nat(3)), { minLength: 6, maxLength: 12 });
  const property = fc.property(ops, (ops) => {
    const report = run({ ops });
    const ran = report.marks.slice(1).map(({ text }) => Number(text));
    const [{ queues, scheduled }] = marked(picturesOf(report), "go");
    const orders = queues.map(({ waiting }) => waiting.list.map(({ data }) => data));
    expect([orders.flat().length, ran.length, scheduled.total]).toEqual([
      ops.length,
      ops.length,
      0,
    ]);
    for (const order of orders) expect(ran.filter((n) => order.includes(n))).toEqual(order);
  });
  fc.assert(property, { seed: 14, numRuns: 20 });
});

test("a direct call runs inside its caller, which is its producer", async () => {
  const pictures = picturesOf(await runScenario("bar-counter", ["params.dispatch=direct"], FACTS));
  const calls = changesOf(pictures, "called");
  expect(calls.map(({ running }) => namesOf(running))).toEqual([
    "breakfast",
    "breakfast coffee",
    "breakfast toast",
    "juice",
  ]);
  expect(calls[1].change).toMatchObject({
    event: { producer: "handler:breakfast", insideIsr: "D2" },
    inside: { type: "breakfast", producer: "irq:D2" },
  });
  expect(namesOf(pictures.at(-1).finished)).toBe("coffee toast breakfast juice");
});

test("delayed messages have their `when` on the run's clock, and a reset loses them", async () => {
  const report = await runMain(
    `const { postDelayed, postAtFrontOfQueue, removeMessages } = new Looper(hal);
     postDelayed("late", 500); postDelayed("soon", 20, "x"); postDelayed("never", 30);
     hal.mark("set"); removeMessages("never"); hal.busy(50); postAtFrontOfQueue("now");
     hal.mark("due"); hal.busy(50); hal.reset();`,
    { ...IDEAL, duration: "190ms" },
    FACTS,
  );
  const pictures = picturesOf(report);
  const bootMs = report.facts.findLast(({ kind }) => kind === "boot").atMs;
  expect(bootMs).toBeGreaterThanOrEqual(100);
  const { scheduled } = marked(pictures, "set")[1];
  expect(namesOf(scheduled)).toBe("soonx never late");
  expect(scheduled.list.map(({ arrivesMs }) => arrivesMs - bootMs)).toEqual([20, 30, 500]);
  expect(marked(pictures, "due")[1].queues[0].waiting.list).toMatchObject([
    { type: "now", when: "front", priority: null },
    { type: "soon", when: bootMs + 20, key: scheduled.list[0].key, producer: "main" },
  ]);
  const reset = pictures.find(({ change }) => change?.output?.kind === "reset");
  expect(reset).toMatchObject({ change: { output: { wiped: 3 } }, scheduled: { total: 0 } });
  expect(reset.lost.list.map(({ type, outcome }) => `${type} ${outcome}`)).toEqual([
    "never cancelled",
    "soon lostOnReset",
    "now lostOnReset",
    "late lostOnReset",
  ]);
});

test("a job is at the worker until it is collected or a reset comes, and a loop's own is not", async () => {
  const direct = await runMain(
    `hal.worker.start(30); hal.worker.start(10);
     hal.delay(20); hal.mark("late"); hal.worker.take(); hal.mark("taken"); hal.reset();`,
    { ...IDEAL, duration: "20.5ms" },
    FACTS,
  );
  const jobsOf = ({ jobs }) =>
    jobs.list.map((job) => job.number + (job.isFinished ? "!" : "")).join(" ");
  const pictures = picturesOf(direct).slice(0, 7);
  expect(pictures.map(jobsOf)).toEqual(["", "1", "2 1", "2! 1", "2! 1", "1", ""]);
  expect(changesOf(pictures, "job").map(({ change }) => change.atMs)).toEqual([0, 0, 10]);

  const body = `const { postAfterWork, loop } = new Looper(hal); postAfterWork("done", 0.7); loop({ done() {} });`;
  const looped = picturesOf(await runMain(body, {}, FACTS));
  expect(changesOf(looped, "finished")).toHaveLength(1);
  expect(looped.map(jobsOf).join("")).toBe("");
});

test("back-pressure is a step, but a loop that disables a line on every turn makes none", async () => {
  const held = picturesOf(await runScenario("back-pressure", ["duration=60ms"], FACTS));
  expect(
    changesOf(held, "enabled").map(({ producers, queues }) => [
      producers[0].disabled,
      queues[0].waiting.total,
    ]),
  ).toEqual([
    [true, 3],
    [false, 2],
    [true, 3],
  ]);
  const polling = await runMain(
    `const queue = new EventQueue(hal);
     hal.irq.attach("tick", () => queue.post("tick")); hal.tick.start(2);
     while (true) { hal.irq.disable("tick"); hal.irq.enable("tick"); }`,
    { duration: "5ms" },
    FACTS,
  );
  expect(picturesOf(polling).map(({ change }) => change?.kind)).toEqual([
    undefined,
    "posted",
    "posted",
  ]);
});

test("a NodeLoop's picture has its phase and its call stack", async () => {
  const report = await runMain(
    `const { setImmediate, run } = new NodeLoop(hal);
     function inner() { hal.mark("here"); } function outer() { inner(); }
     setImmediate(outer); run();`,
    IDEAL,
    FACTS,
  );
  const pictures = picturesOf(report);
  expect(marked(pictures, "here")).toMatchObject([
    { phase: "check", calls: { list: ["outer", "inner"] } },
  ]);
  expect(pictures.at(-1)).toMatchObject({ phase: "main", calls: { total: 0 } });
  expect(pictures.at(-1).change).toMatchObject({ kind: "phase", name: "main" });
});

test("events that firmware takes first and handles later, or never, are each shown once", async () => {
  const report = await runMain(
    `const queue = new EventQueue(hal);
     for (const type of "abc") queue.post(type);
     for (const _ of "abc") queue.take();
     hal.busy(5); hal.trace.handle("a", () => hal.busy(1));`,
    IDEAL,
    FACTS,
  );
  const { finished, running, events } = picturesOf(report).at(-1);
  expect([namesOf(finished), finished.total, namesOf(running)]).toEqual(["b a", 2, "c"]);
  expect(events.rows.map(({ outcome, waitMs }) => [outcome, waitMs])).toEqual([
    ["handled", 5],
    ["taken", 0],
    ["taken", 0],
  ]);
});

test("in a flood the picture stays small, and an earlier step is what the present was then", async () => {
  const report = await runMain(
    `const queue = new EventQueue(hal, { capacity: 100, priorities: { hot: 1 }, agingMs: 50, overflow: "drop-oldest" });
     let count = 0;
     hal.irq.attach("timer0", () => queue.post(count % 3 ? "hot" : "cold", count++));
     hal.timer.every("timer0", 0.25);
     runLoop(hal, queue, { hot: () => hal.busy(0.5), cold: () => hal.print("c\\n") });`,
    { duration: "500ms" },
    FACTS,
  );
  const log = new FlowLog({});
  const then = [];
  for (const [index, fact] of report.facts.entries()) {
    if (fact.ended !== "open") log.add(fact);
    if (log.canPause && index % 197 === 0)
      then.push(log.present(fact.endMs ?? fact.atMs ?? fact.fateMs));
  }
  const present = log.present(500);
  const { depth, dropped, rejected, posted } = report.queues.events;
  expect(depth).toBeGreaterThan(95);
  expect(present.queues[0].waiting.total).toBe(depth);
  expect([present.lost.total, present.events.total]).toEqual([dropped + rejected, posted]);
  expect(present.events.rows.at(0).id).toBe(posted - FLOW_KEEPS.rows + 1);
  expect(JSON.stringify(present).length).toBeLessThan(35_000);

  expect(present.firstStep).toBeGreaterThan(1000);
  expect(log.at(0, 500).step).toBe(present.firstStep);
  const kept = then.filter(({ step }) => step > present.firstStep && step < present.lastStep);
  expect(kept.length).toBeGreaterThan(5);
  for (const { firstStep: _, lastStep: __, ...picture } of kept) {
    expect(log.at(picture.step, 500)).toMatchObject(picture);
  }
});

test("the table has a row for every outcome, and can keep the first rows or the newest", async () => {
  const { facts } = await runMain(
    `if (hal.resetCause() !== "power-on") return;
     const queue = new EventQueue(hal, { capacity: 2, coalesce: ["move"] });
     const handlers = { move: () => hal.busy(5), tap() { queue.post("move", 3); hal.busy(1); hal.reset(); } };
     queue.post("move", 1); hal.busy(10); queue.post("move", 2); queue.post("tap"); queue.post("tap");
     hal.busy(10); runLoop(hal, queue, handlers);`,
    IDEAL,
    FACTS,
  );
  const rowsOf = (size, keeps) => {
    const table = new EventTable(size, keeps);
    for (const fact of facts) table.see(fact);
    return table
      .list()
      .rows.map((row) => [
        nameOf(row),
        row.arrivesMs,
        row.startsMs,
        row.waitMs,
        row.endsMs,
        row.outcome,
      ]);
  };
  const all = [
    ["move1", 0, null, null, null, "coalesced"],
    ["move2", 10, 20, 10, 25, "handled"],
    ["tap", 10, 25, 15, 26, "interrupted"],
    ["tap", 10, null, null, null, "rejected"],
    ["move3", 25, null, null, null, "lostOnReset"],
  ];
  expect(rowsOf(9, "first")).toEqual(all);
  expect(rowsOf(2, "first")).toEqual(all.slice(0, 2));
  expect(rowsOf(3, "newest")).toEqual(all.slice(2));
});

test("a session gives the same steps to one who steps, one who rewinds and one who comes late", async () => {
  const client = await openSession({
    "main.ts": asMain(`const queue = new EventQueue(hal, { capacity: 2 });
      for (const n of [1, 2, 3]) queue.post("job", n);
      runLoop(hal, queue, { job() { hal.busy(10); hal.print("ok\\n"); } });`),
    "scenario.yaml": "firmware: main.ts\ntiming: ideal\nopening: { paused: true }\n",
  });
  const stepped = [];
  for (let step = 1; step <= 7; step++) {
    await client.ask("step", { to: "flow" });
    const { lastStep, ...picture } = await client.ask("flow", { step });
    expect(lastStep).toBe(step);
    stepped.push(picture);
  }
  expect(stepped.slice(0, 4).map(({ change }) => change.kind)).toEqual([
    "posted",
    "posted",
    "lost",
    "started",
  ]);

  await goTo(client, 200);
  await client.ask("rewind", { toMs: 100 });
  await client.ask("subscribe", { topics: { flow: true } });
  const late = await client.until("flow");
  expect([late.atMs, late.step, namesOf(late.finished)]).toEqual([100, 9, "job1 job2"]);
  expect(late.output.list.map(({ text }) => text)).toEqual(["ok", "ok"]);
  for (const picture of stepped) {
    expect(await client.ask("flow", { step: picture.step })).toMatchObject(picture);
  }
});
