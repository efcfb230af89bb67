import { expect, test } from "vitest";
import { marksOf, markTimesOf, runMain } from "../support/chip.js";

const IDEAL = { timing: "ideal" };
const cycles = (ms) => Math.round(ms * 16_000);

test("entry takes 12 cycles, back to back 6, and exit 12", async () => {
  const report = await runMain(
    `hal.irq.attach("soft0", hal.irq.unmask);
    hal.irq.attach("soft1", hal.irq.unmask);
    hal.irq.mask(); hal.irq.pend("soft0"); hal.irq.pend("soft1"); hal.irq.unmask();`,
    {},
    { facts: true },
  );
  const unmasked = report.facts.find(({ lane }) => lane === "masked").endMs;
  const [first, second] = report.facts.filter(({ lane }) => lane === "isr");
  expect(cycles(first.startMs - unmasked)).toBe(12);
  expect(cycles(second.startMs - first.endMs)).toBe(6);
  // Each ISR here is one HAL call.
  expect(cycles(report.cpu.isr * report.durationMs)).toBe(12 + 4 + 6 + 4 + 12);
});

test("an interrupt lands on its very cycle, whatever main is doing", async () => {
  const report = await runMain(
    'hal.irq.attach("tick", () => {}); hal.tick.start(0.0731); for (let i = 0; ; i++) hal.millis();',
    { duration: "20ms" },
  );
  expect(report.irqs.tick.latencyMs).toMatchObject({ min: 12 / 16_000, max: 12 / 16_000 });
});

test("ties go to tick, timers, pins, then software lines", async () => {
  const lines = ["soft0", "worker", "uart", "adc", "D10", "D2", "timer3", "timer0", "tick"];
  const report = await runMain(
    `hal.irq.critical(() => {
      for (const line of params.lines) { hal.irq.attach(line, () => hal.mark(line)); hal.irq.pend(line); }
    });`,
    { params: { lines } },
  );
  expect(marksOf(report)).toEqual(lines.toReversed());
});

test("masking for 5 ticks gives one ISR and loses 4", async () => {
  const report = await runMain(
    'hal.irq.attach("tick", () => {}); hal.tick.start(1); hal.irq.critical(() => hal.busy(5.5)); hal.tick.stop();',
    IDEAL,
  );
  expect(report.irqs.tick).toMatchObject({ raised: 5, serviced: 1, lost: 4 });
  expect(report.irqs.tick.latencyMs.max).toBe(4.5);
  expect(report.maskedMs.max).toBe(5.5);
  expect(report.lost).toEqual({ total: 4, latch: 4, queue: 0, reset: 0, uart: 0, harmless: 0 });
});

test("critical nests, returns its value, and restores the flag after a throw", async () => {
  const report = await runMain(
    `hal.irq.attach("soft0", () => hal.mark("isr"));
    hal.irq.critical(() => { hal.mark(hal.irq.critical(() => { hal.irq.pend("soft0"); return 7; })); });
    try { hal.irq.critical(() => { hal.irq.pend("soft0"); throw 1; }); } catch { hal.mark("caught"); }`,
    IDEAL,
  );
  expect(marksOf(report)).toEqual(["7", "isr", "isr", "caught"]);
});

test("sleep wakes when masked, and the ISR waits for the unmask", async () => {
  const report = await runMain(
    `hal.irq.attach("timer0", () => hal.mark("isr")); hal.timer.once("timer0", 400);
    hal.timer.once("timer1", 100);
    hal.irq.mask(); hal.sleep(); hal.mark("awake"); hal.irq.unmask();`,
    IDEAL,
  );
  expect(marksOf(report)).toEqual(["awake", "isr"]);
  expect(markTimesOf(report)).toEqual([400, 400]);
  expect(report.cpu).toEqual({ isr: 0, main: 0.6, sleep: 0.4 });
  expect(report.maskedMs.max).toBe(0);
});

test("a level requests again at each exit, until it is acknowledged", async () => {
  const report = await runMain(
    `let entries = 0;
    hal.gpio.mode("D7", "output");
    hal.gpio.interruptOn("D3", "high");
    hal.irq.attach("D3", () => { if (++entries === 3) hal.gpio.write("D7", 1); });`,
    {
      devices: { part: { type: "pulse", pin: "D3", ack: "D7" } },
      timeline: [{ at: "1ms", pulse: "part" }],
    },
  );
  expect(report.irqs.D3).toMatchObject({ raised: 3, serviced: 3, lost: 0 });
});

test("a reset in a storm blames the ISR, whichever cycle it falls on", async () => {
  for (let cycle = 0; cycle < 12; cycle++) {
    const report = await runMain(
      `hal.watchdog.start(${1 + cycle / 16_000}); hal.gpio.mode("D2", "pulldown");
      hal.irq.attach("D2", () => {}); hal.gpio.interruptOn("D2", "low");`,
      { duration: "1.5ms" },
    );
    expect(report.resets[0].running).toBe("irq:D2");
  }
});

test("worker jobs run side by side and off the CPU", async () => {
  const report = await runMain(
    `hal.irq.attach("worker", () => hal.mark(hal.worker.take().result));
    hal.worker.start(30, "slow"); hal.worker.start(10, "a"); hal.worker.start(10, "b");
    while (true) hal.sleep();`,
    IDEAL,
  );
  expect(marksOf(report)).toEqual(["a", "b", "slow"]);
  expect(markTimesOf(report)).toEqual([10, 10, 30]);
  expect(report.irqs.worker.lost).toBe(0);
  expect(report.cpu.sleep).toBe(1);
});

test("print takes 10 bits a byte, in an ISR too", async () => {
  const report = await runMain(
    `hal.uart.baud(10_000);
    hal.irq.attach("soft0", () => hal.print("añ"));
    hal.irq.pend("soft0");
    hal.mark("sent");`,
    IDEAL,
  );
  expect(markTimesOf(report)).toEqual([3]);
  expect(report.serial).toBe("añ");
});

test.each([
  ["reading", "reading"],
  ["irq:tick", "irq:tick"],
  ["main", "main"],
])("a stall of %s holds up just that", async (target, running) => {
  const report = await runMain(
    `const queue = new EventQueue(hal);
    hal.irq.attach("tick", () => queue.post("reading"));
    hal.tick.start(10); hal.watchdog.start(100);
    runLoop(hal, queue, { reading() {} });`,
    { timeline: [{ at: "15ms", stall: target, for: "800ms" }] },
  );
  expect(report.resets.map((reset) => reset.running)).toEqual([running]);
  expect(report.resets[0].where).toBe(running === "irq:tick" ? "main.ts:2" : "main.ts:4");
  expect(report.expectations).toEqual([]);
  expect(report.irqs.tick.lost > 0).toBe(target === "irq:tick");
});

test("a stall that never finds its target fails the run", async () => {
  const report = await runMain("", { timeline: [{ at: "1ms", stall: "nothing", for: "1ms" }] });
  expect(report.expectations).toMatchObject([{ path: "timeline.0.stall", ok: false }]);
});
