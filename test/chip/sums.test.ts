import fc from "fast-check";
import { expect, test } from "vitest";
import { asMain, jobFromSource, runInProcess } from "../support/chip.js";

const FIRMWARE = asMain(`
  const queue = new EventQueue(hal, params.queue);
  hal.watchdog.start(params.timeoutMs);
  for (const [pin, type, priority] of [["D2", "a", 1], ["D3", "b", 2]]) {
    hal.gpio.mode(pin, "pullup");
    hal.gpio.interruptOn(pin, "falling");
    hal.irq.attach(pin, () => { queue.post(type); hal.busy(params.isrMs); }, { priority });
  }
  hal.irq.attach("tick", () => queue.post("c"));
  hal.tick.start(params.tickMs);
  runLoop(hal, queue, {
    a() { queue.post("b"); hal.irq.clear("D3"); },
    b() { hal.irq.critical(() => hal.busy(params.workMs)); },
    c() { if (Math.random() < 0.1) queue.cancel("b"); hal.busy(params.workMs); },
  });`);
const devices = { up: { type: "button", pin: "D2" }, door: { type: "pulse", pin: "D3" } };

function expectSums({ irqs, queues, cpu }) {
  for (const { raised, serviced, lost, cleared, pending } of Object.values(irqs)) {
    expect(raised).toBe(serviced + lost + cleared + pending);
  }
  const { posted, taken, dropped, rejected, coalesced, cancelled, lostOnReset, depth } =
    queues.events;
  expect(posted).toBe(taken + dropped + rejected + coalesced + cancelled + lostOnReset + depth);
  expect(depth).toBeLessThanOrEqual(Math.max(queues.events.capacity, 1));
  expect(cpu.isr + cpu.main + cpu.sleep).toBeCloseTo(1, 12);
}

const ms = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((us) => us / 1000);
const step = fc.oneof(
  fc.constant({ action: "reset" }),
  fc.record({ action: fc.constant("press"), device: fc.constant("up"), holdMs: ms(1, 9) }),
  fc.record({
    action: fc.constant("pulse"),
    device: fc.constant("door"),
    repeat: fc.record({
      everyMs: ms(0.01, 2),
      count: fc.integer({ min: 1, max: 40 }),
      arrivals: fc.constantFrom("regular", "poisson"),
    }),
  }),
  fc.record({
    action: fc.constant("stall"),
    target: fc.constantFrom("main", "irq:tick", "b", "c"),
    forMs: ms(1, 30),
  }),
);
const variation = fc.record({
  seed: fc.nat(1000),
  timeline: fc.array(
    fc.tuple(ms(0, 50), step).map(([atMs, rest]) => ({ atMs, ...rest })),
    { minLength: 3, maxLength: 12 },
  ),
  params: fc.record({
    timeoutMs: ms(2, 20),
    tickMs: ms(0.1, 3),
    isrMs: ms(0, 1),
    workMs: ms(0, 3),
    queue: fc.record({
      capacity: fc.nat(5),
      overflow: fc.constantFrom("reject-newest", "drop-oldest"),
      priorities: fc.constantFrom(undefined, { a: 2, b: 1 }),
      coalesce: fc.constantFrom([], ["c"]),
    }),
  }),
});

test.each(["realistic", "ideal"])("both sums hold over random %s scenarios", async (timing) => {
  const { scenario, program } = await jobFromSource(FIRMWARE, {
    timing,
    devices,
    duration: "60ms",
  });
  const seen = new Set();
  fc.assert(
    fc.property(variation, (changes) => {
      const job = { scenario: { ...scenario, ...changes }, program };
      const report = runInProcess(job);
      expect(report.faults).toEqual([]);
      expectSums(report);
      for (const [key, count] of Object.entries(report.queues.events)) if (count) seen.add(key);
      // Watching a run does not change it, and neither does running it again.
      expect(JSON.stringify(runInProcess(job, { facts: true }))).toBe(JSON.stringify(report));
    }),
    { seed: 2, numRuns: 120 },
  );
  const fates = ["dropped", "rejected", "coalesced", "cancelled", "lostOnReset"];
  expect([...seen]).toEqual(expect.arrayContaining(fates));
});

test("a reset on any cycle of a post or a take loses the event once or handles it", async () => {
  const { scenario, program } = await jobFromSource(
    asMain(`const queue = new EventQueue(hal);
      hal.irq.attach("timer0", () => queue.post("a"));
      if (hal.resetCause() === "power-on") hal.timer.once("timer0", 1);
      runLoop(hal, queue, { a() {} });`),
    { duration: "5ms" },
  );
  const outcomes = [];
  for (let cycle = 16_000; cycle < 16_160; cycle++) {
    const timeline = [{ atMs: cycle / 16_000, action: "reset" }];
    const report = runInProcess({ scenario: { ...scenario, timeline }, program });
    expectSums(report);
    const { posted, taken, lostOnReset } = report.queues.events;
    expect(report.events.a.handled).toBe(taken);
    outcomes.push(`${posted}${lostOnReset}${taken}`);
  }
  expect([...new Set(outcomes)]).toEqual(["000", "110", "101"]);
});
