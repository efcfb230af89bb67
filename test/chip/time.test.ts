import { expect, test } from "vitest";
import { marksOf, markTimesOf, runMain } from "../support/chip.js";

const IDEAL = { timing: "ideal" };
const cyclesBetweenMarks = (report) => {
  const [first, second] = markTimesOf(report);
  return Math.round((second - first) * 16_000);
};
const costOf = async (code, setUp = "") =>
  cyclesBetweenMarks(await runMain(`${setUp} hal.mark("a"); ${code} hal.mark("b");`)) - 4;

test("a statement costs 4 cycles, and so does a HAL call in it", async () => {
  expect(await costOf("")).toBe(0);
  expect(await costOf("x++;", "let x = 0;")).toBe(4);
  expect(await costOf("o.x++;", "const o = { x: 0 };")).toBe(4);
  expect(await costOf("hal.millis();")).toBe(8);
});

test("a built-in that walks an array costs by its length", async () => {
  const search = (length) => costOf("a.indexOf(1);", `const a = new Uint8Array(${length});`);
  expect((await search(5000)) - (await search(1000))).toBe(4000);
});

test("under ideal timing only work and waiting take time", async () => {
  const report = await runMain(
    'for (let i = 0; i < 999; i++) hal.millis(); hal.mark("a"); hal.busy(2.5); hal.mark("b");',
    IDEAL,
  );
  expect(markTimesOf(report)).toEqual([0, 2.5]);
});

test("interrupts stretch busy, but not delay", async () => {
  const after = async (call) => {
    const body = `hal.irq.attach("timer0", () => hal.busy(3)); hal.timer.once("timer0", 1);
      hal.${call}(10); hal.mark("done");`;
    return markTimesOf(await runMain(body, IDEAL));
  };
  expect(await after("busy")).toEqual([13]);
  expect(await after("delay")).toEqual([10]);
});

test("the clock setting scales what a statement costs", async () => {
  const report = await runMain('hal.mark("a"); hal.mark("b");', { chip: { clock: "1MHz" } });
  const [first, second] = markTimesOf(report);
  expect(second - first).toBeCloseTo(0.004, 9);
});

test("millis and micros are exact with a baud-rate crystal", async () => {
  const report = await runMain(
    `let ticks = 0;
    hal.irq.attach("tick", () => hal.mark([hal.millis() - 5 * ++ticks, hal.micros() - 5000 * ticks].join()));
    hal.tick.start(5);`,
    { ...IDEAL, duration: "3s", chip: { clock: "11.0592MHz" } },
  );
  expect([...new Set(marksOf(report))]).toEqual(["0,0"]);
});

test("millis wraps at 2^32, and elapsed sees across the wrap", async () => {
  const report = await runMain(
    `const before = hal.millis(); hal.delay(10.9);
    for (const value of [before, hal.millis(), hal.elapsed(before), hal.micros()]) hal.mark(value);`,
    { ...IDEAL, chip: { uptime: `${2 ** 32 - 4}ms` } },
  );
  expect(marksOf(report)).toEqual(["4294967292", "6", "10", "6900"]);
});

test("millis runs while masked, and restarts from 0 after a reset", async () => {
  const report = await runMain(
    "hal.mark(hal.millis()); hal.irq.mask(); hal.busy(600); hal.mark(hal.millis()); hal.reset();",
    { chip: { uptime: "5s" } },
  );
  expect(marksOf(report)).toEqual(["5000", "5600", "0"]);
});

test("steps at 0 ms wait for ideal start-up code, and come before what else is due", async () => {
  const report = await runMain(
    `hal.gpio.interruptOn("D3", "rising");
    hal.irq.attach("D3", () => hal.mark("door"));
    hal.irq.pend("soft0");
    hal.mark("ready");
    hal.busy(5);
    hal.mark("worked");`,
    {
      ...IDEAL,
      devices: { door: { type: "pulse", pin: "D3" } },
      timeline: [{ at: "0ms", pulse: "door", every: "5ms", count: 2 }],
    },
  );
  expect(marksOf(report)).toEqual(["ready", "door", "door", "worked"]);
  expect(markTimesOf(report)).toEqual([0, 0, 5, 5]);
});

test("a run ends just before its duration", async () => {
  const report = await runMain('hal.irq.attach("tick", () => {}); hal.tick.start(100);', IDEAL);
  expect(report.durationMs).toBe(1000);
  expect(report.irqs.tick.raised).toBe(9);
});

test("a timer repeats without drift, fires once, or stops", async () => {
  const report = await runMain(
    `hal.irq.attach("timer0", () => { hal.mark("every"); hal.busy(3); });
    hal.irq.attach("timer1", () => hal.timer.stop("timer0"));
    hal.timer.every("timer0", 10);
    hal.timer.once("timer1", 35);`,
    IDEAL,
  );
  expect(markTimesOf(report)).toEqual([10, 20, 30]);
  expect(report.irqs.timer1.serviced).toBe(1);
});

test("Math.random follows the seed, and console.log marks", async () => {
  const draw = async (seed) =>
    marksOf(await runMain('console.log("drew", Math.random(), { a: [1] });', { seed }))[0];
  expect(await draw(1)).toMatch(/^drew 0\.\d+ {"a":\[1\]}$/);
  expect(await draw(1)).toBe(await draw(1));
  expect(await draw(1)).not.toBe(await draw(2));
});

test.each([
  ["hal.delay(Infinity)", /hal\.delay: ms .* not Infinity/],
  ['hal.busy("5")', /hal\.busy: ms .* not "5"/],
  ["hal.tick.start(0.00001)", /periodMs must be at least one cycle/],
  ['hal.timer.every("timer4", 1)', /timer must be one of .* not "timer4"/],
  ['hal.gpio.read("D16")', /pin must be .* not "D16"/],
  ['hal.gpio.read("A0")', /A0 is analog.*hal\.adc\.read/],
  ['hal.gpio.mode("D1", "in")', /mode must be one of "input"/],
  ['hal.gpio.write("D1", "HIGH")', /level must be a number, true or false, not "HIGH"/],
  ['hal.adc.read("D1")', /pin must be one of "A0"/],
  ['hal.irq.pend("soft8")', /line must be .* not "soft8"/],
  ['hal.irq.attach("tick")', /isr must be a function, not undefined/],
  ['hal.irq.attach("tick", () => {}, { priority: 9 })', /priority .* 1 to 8, not 9/],
  ['hal.irq.attach("tick", () => {}, { prio: 2 })', /unknown option "prio"/],
  ['hal.irq.enable("soft0"); hal.irq.pend("soft0")', /soft0 is enabled but has no ISR/],
  ["hal.watchdog.start(10, { windowMs: 10 })", /windowMs must be less than timeoutMs/],
])("%s is a fault that no catch sees", async (call, message) => {
  const report = await runMain(`\ntry { ${call}; } catch { hal.mark("caught"); }`);
  expect(report.faults).toEqual([
    { atMs: expect.any(Number), message: expect.stringMatching(message), where: "main.ts:2" },
  ]);
  expect(report.marks).toEqual([]);
});
