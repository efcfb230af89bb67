import { expect, test } from "vitest";
import { marksOf, markTimesOf, runMain } from "../support/chip.js";

const IDEAL = { timing: "ideal" };
const door = (capacity, handler) => `
  const queue = new EventQueue(hal, { capacity: ${capacity} });
  hal.gpio.interruptOn("D3", "rising");
  hal.irq.attach("D3", () => queue.post("door"));
  runLoop(hal, queue, { door() { ${handler} } });`;
const pulses = (repeat) => ({
  devices: { door: { type: "pulse", pin: "D3", width: "0.1us" } },
  timeline: [{ at: "10ms", pulse: "door", ...repeat }],
});
const poisson = { ...IDEAL, duration: "600s", ...pulses({ every: "10ms", arrivals: "poisson" }) };

test.each([0.3, 0.5, 0.7])("at load %d the mean wait is within 5%% of M/D/1", async (load) => {
  const serviceMs = 10 * load;
  const report = await runMain(door(1000, `hal.busy(${serviceMs});`), poisson);
  const formula = (load * serviceMs) / (2 * (1 - load));
  expect(Math.abs(report.events.door.waitMs.mean / formula - 1)).toBeLessThan(0.05);
});

test.each([
  [0.5, "ideal"],
  [2, "ideal"],
  [1, "realistic"],
])("at load %d, capacity 0 loses within a point of Erlang's formula (%s)", async (load, timing) => {
  const report = await runMain(door(0, `hal.busy(${10 * load});`), { ...poisson, timing });
  const { rejected, posted, peakDepth } = report.queues.events;
  expect(Math.abs(rejected / posted - load / (1 + load))).toBeLessThan(0.01);
  expect(peakDepth).toBe(0);
});

test("capacity 0 refuses an event that comes between two pieces of one handler", async () => {
  const report = await runMain(door(0, 'hal.mark("start"); hal.busy(10); hal.busy(15);'), {
    ...IDEAL,
    ...pulses({ every: "10ms", count: 5 }),
  });
  expect(markTimesOf(report)).toEqual([10, 40]);
  expect(report.queues.events).toMatchObject({ taken: 2, rejected: 3 });
  expect(report.events.door.waitMs.max).toBe(0);
});

test.each(["ideal", "realistic"])(
  "back-pressure slows the sender and loses nothing, %s",
  async (timing) => {
    const text = "the quick brown fox";
    const report = await runMain(
      `const queue = new EventQueue(hal, { capacity: 2, overflow: "back-pressure", source: "uart" });
    hal.uart.interruptOn("received");
    hal.irq.attach("uart", () => queue.post("byte", hal.uart.receive()));
    runLoop(hal, queue, { byte(code) { hal.mark(String.fromCharCode(code)); hal.busy(10); } });`,
      { timing, devices: { pc: { type: "serial" } }, timeline: [{ at: "1ms", send: "pc", text }] },
    );
    expect(marksOf(report).join("")).toBe(text);
    expect(report.lost.total).toBe(0);
    expect(report.devices.pc.activeMs).toBeGreaterThan(140);
  },
);

test("latency counts from the request, and wait from the post", async () => {
  const report = await runMain(
    `const queue = new EventQueue(hal);
    hal.irq.attach("timer0", () => { hal.busy(2); queue.post("first"); hal.busy(3); });
    hal.timer.once("timer0", 10);
    runLoop(hal, queue, { first() { queue.post("second"); hal.busy(7); }, second() {} }, { budgetMs: 5 });`,
    IDEAL,
  );
  expect(report.events).toMatchObject({
    first: { waitMs: { max: 3 }, latencyMs: { max: 5 }, durationMs: { max: 7 }, overruns: 1 },
    second: { waitMs: { max: 7 }, latencyMs: { max: 7 }, overruns: 0 },
  });
});

test("a handler can reach its siblings through this, and two queues get two names", async () => {
  const report = await runMain(
    `const [one, two] = [new EventQueue(hal), new EventQueue(hal)];
    two.post("a", 5);
    runOnce(hal, two, { a(data) { this.b(data); }, b: hal.mark });`,
  );
  expect(marksOf(report)).toEqual(["5"]);
  expect(report.queues).toMatchObject({ events: { posted: 0 }, "events-2": { posted: 1 } });
});

test.each([
  ["new EventQueue(hal, { capacity: -1 })", /capacity must be a whole number .* not -1/],
  ["new EventQueue(hal, { capacity: 1.5 })", /capacity/],
  ['new EventQueue(hal, { overflow: "drop-newest" })', /overflow must be one of .* "drop-newest"/],
  ['new EventQueue(hal, { overflow: "back-pressure" })', /source/],
  ['new EventQueue(hal, { overflow: "back-pressure", source: "D16" })', /source .* not "D16"/],
  ["new DirectCalls({ a() {} })", /DirectCalls takes hal as its first argument/],
  ["new DirectCalls(hal)", /handlers must be an object/],
  ["new EventQueue(hal, { agingMs: 0 })", /agingMs/],
  ['new EventQueue(hal, { priorities: { a: "high" } })', /priorities/],
  ['new EventQueue(hal, { coalesce: "move" })', /coalesce must be a list/],
  ["new EventQueue(hal, { size: 4 })", /unknown option "size"/],
  ["new EventQueue({ capacity: 4 })", /takes hal as its first argument/],
  ["new EventQueue(hal).post()", /event's type must be a text/],
  ["runLoop(hal, new EventQueue(hal), {}, { budgetMs: -1 })", /budgetMs/],
  ["runLoop(hal, new EventQueue(hal))", /runLoop: handlers must be an object/],
  ["runLoop(hal, {}, new EventQueue(hal))", /runLoop: queue must be an EventQueue/],
  ["runOnce(new EventQueue(hal), {})", /runOnce takes hal as its first argument/],
  ["runOnce(hal, new EventQueue(hal))", /runOnce: handlers must be an object/],
  ["runOnce(hal, new EventQueue(hal), {}, { budget: 5 })", /unknown option "budget"/],
  ['const q = new EventQueue(hal); q.post("x"); runLoop(hal, q, {})', /"x" has no handler/],
  ['const q = new EventQueue(hal); q.post("toString"); runOnce(hal, q, {})', /has no handler/],
])("%s is a fault that says why", async (code, message) => {
  const { faults } = await runMain(`\n${code};`);
  expect(faults).toMatchObject([{ message: expect.stringMatching(message), where: "main.ts:2" }]);
});
