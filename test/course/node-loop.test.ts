// What NodeLoop does on the chip. Its order of callbacks is judged in node-judge.test.ts.
import { expect, test } from "vitest";
import { marksOf, markTimesOf, runMain } from "../support/chip.js";

function runScript(body, settings = {}, options = "{}") {
  return runMain(
    `const { setTimeout, setInterval, clearTimeout, clearInterval, setImmediate, clearImmediate,
       nextTick, queueMicrotask, io, close, run } = new NodeLoop(hal, ${options});
     ${body};
     run(); hal.mark("exit");`,
    { timing: "ideal", ...settings },
    { facts: true },
  );
}

const log = (report) => report.marks.map(({ text, atMs }) => `${text}@${atMs}`);
const lane = (report, name) => report.facts.filter((fact) => fact.lane === name);

test("timers count whole milliseconds from 1, and run returns after the last callback", async () => {
  const report = await runScript(`
    setTimeout(hal.mark, 30.9, "long"); setTimeout(hal.mark, 0, "zero"); io(12.5, () => hal.mark("io"));
    setTimeout(() => hal.mark("default")); clearTimeout(setTimeout(hal.mark, 900, "cleared"))`);
  expect(log(report)).toEqual(["zero@1", "default@1", "io@12.5", "long@30", "exit@30"]);
  expect(report.events.timeout.waitMs.max).toBe(0);
  expect(report.cpu.sleep).toBeGreaterThanOrEqual(0.03);
});

test("run returns at once if there is nothing to do, and can be called again", async () => {
  const report = await runScript(`run(); hal.mark("empty"); setImmediate(hal.mark, "again")`);
  expect(log(report)).toEqual(["empty@0", "again@0", "exit@0"]);
});

test("a late interval counts its next period from when it ran", async () => {
  const report = await runScript(`let runs = 0;
    const id = setInterval(() => { hal.mark("run"); hal.busy(3); if (++runs === 3) clearInterval(id); }, 10);
    hal.busy(14)`);
  expect(markTimesOf(report)).toEqual([14, 24, 34, 37]);
  expect(report.events.interval.waitMs.max).toBe(4);
});

test("clearing the first of several equal timeouts leaves the rest their own times", async () => {
  const report = await runScript(`const first = setTimeout(hal.mark, 10, "first");
    hal.busy(4); setTimeout(hal.mark, 10, "second"); clearTimeout(first); clearTimeout(undefined)`);
  expect(log(report)).toEqual(["second@14", "exit@14"]);
  expect(report.queues.timers.posted).toBe(1);
});

test("timers keep their order on a clock with no whole cycles to the millisecond", async () => {
  const report = await runScript(`for (const ms of [7, 3, 1, 5]) setTimeout(hal.mark, ms, ms)`, {
    chip: { clock: "1.8432MHz" },
  });
  expect(marksOf(report)).toEqual(["1", "3", "5", "7", "exit"]);
});

test("a loop filled with timers, set longest first, runs each at its time", async () => {
  const report = await runMain(
    `const loop = new NodeLoop(hal);
     let onTime = 0;
     for (let ms = 10000; ms > 0; ms--) loop.setTimeout(() => (onTime += hal.millis() === ms), ms);
     loop.run(); hal.mark(onTime);`,
    { timing: "ideal", duration: "11s" },
  );
  expect(log(report)).toEqual(["10000@10000"]);
});

test("the six phases are in the trace, each around its own callbacks", async () => {
  const report = await runScript(`const work = () => hal.busy(1);
    setTimeout(work, 1); io(1, work); setImmediate(work); close(work); work()`);
  expect(lane(report, "phase").map(({ name, startMs }) => `${name}@${startMs}`)).toEqual([
    "main@0",
    "timers@1",
    "pending callbacks@2",
    "idle/prepare@2",
    "poll@2",
    "check@3",
    "close@4",
    "main@5",
  ]);
  expect(lane(report, "handler").map(({ name, startMs }) => `${name}@${startMs}`)).toEqual([
    "timeout@1",
    "io@2",
    "immediate@3",
    "close@4",
  ]);
});

test("the call stack is in the trace, last in, first out", async () => {
  const report = await runScript(`function inner() { hal.busy(1); }
    function outer() { inner(); hal.busy(1); } setImmediate(outer)`);
  expect(lane(report, "call")).toMatchObject([
    { name: "inner", depth: 1, startMs: 0, endMs: 1 },
    { name: "outer", depth: 0, startMs: 0, endMs: 2 },
  ]);
});

test.each([
  ["setImmediate", [], ["timer"]],
  ["nextTick", [{ cause: "watchdog", running: "nextTick" }], []],
  ["queueMicrotask", [{ cause: "watchdog", running: "microtask" }], []],
])("an endless chain of %s", async (defer, resets, marks) => {
  const report = await runScript(
    `hal.watchdog.start(50); setTimeout(hal.mark, 5, "timer");
     ${defer}(function again() { hal.busy(3); ${defer}(again); })`,
    { duration: "90ms" },
  );
  expect(report.resets).toMatchObject(resets);
  expect(marksOf(report)).toEqual(marks);
});

test("a stall finds its callback, and a reset wipes what waited", async () => {
  const report = await runScript(
    `hal.watchdog.start(50); io(10, () => {}); setTimeout(() => {}, 20)`,
    {
      duration: "65ms",
      timeline: [{ at: "5ms", stall: "io", for: "200ms" }],
    },
  );
  expect(report.resets).toMatchObject([{ running: "io", queued: [{ type: "timeout" }] }]);
  expect(report.queues.timers.lostOnReset).toBe(1);
});

test.each(["setImmediate", "nextTick", "close"])(
  "an ISR's %s is never slept on, at whichever cycle of the loop it comes",
  async (defer) => {
    const report = await runScript(
      `hal.gpio.mode("D2", "input"); hal.gpio.interruptOn("D2", "rising");
       hal.irq.attach("D2", () => ${defer}(() => {}));
       hal.irq.attach("tick", () => {}); hal.tick.start(2); setTimeout(() => {}, 900)`,
      {
        timing: "realistic",
        devices: { door: { type: "pulse", pin: "D2" } },
        timeline: [{ at: "2ms", pulse: "door", every: "2.0000625ms", count: 400 }],
      },
    );
    const { timeout: _, ...deferred } = report.events;
    expect(Object.values(deferred)).toMatchObject([{ handled: 400 }]);
    expect(Object.values(deferred)[0].waitMs.max).toBeLessThan(0.05);
  },
);

test("an exception leaves run, which can go on with what is left", async () => {
  const report = await runScript(`
    setTimeout(() => { throw new Error("thrown"); }, 5); setTimeout(hal.mark, 5, "next");
    try { run(); } catch ({ message }) { hal.mark(message); }`);
  expect(log(report)).toEqual(["thrown@5", "next@5", "exit@5"]);
});

test.each([
  [`setTimeout(10, () => {})`, "NodeLoop.setTimeout: ms must be a finite number"],
  [`setInterval(() => {}, -1)`, "NodeLoop.setInterval: ms must be a finite number"],
  [`nextTick(hal.mark("now"))`, "NodeLoop.nextTick: callback must be a function, not undefined"],
  [`io(5)`, "NodeLoop.io: callback must be a function, not undefined"],
  [`clearImmediate(() => {})`, "NodeLoop.clearImmediate: id must be the number"],
  [`setImmediate(() => run())`, "NodeLoop.run: it is already running"],
  [`for (;;) close(() => {})`, "NodeLoop.close: 8 callbacks already wait"],
  [`setTimeout(() => { throw new Error("mine"); })`, "uncaught Error: mine"],
])("%s is a fault that says why, at its line", async (call, message) => {
  expect((await runScript(call, {}, "{ capacity: 8 }")).faults).toMatchObject([
    { message: expect.stringContaining(message), where: "main.ts:3" },
  ]);
});

test("as in Node, a delay of 2^31 ms or more means 1 ms", async () => {
  const report = await runMain(
    `const { setTimeout, run } = new NodeLoop(hal);
     setTimeout(hal.mark, 2 ** 31 - 1, "longest"); setTimeout(hal.mark, 2 ** 31, "too long"); run();`,
    { timing: "ideal" },
  );
  expect(report.marks).toEqual([{ atMs: 1, text: "too long" }]);
});
