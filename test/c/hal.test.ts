import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ANALOG_PINS, LINES, PINS } from "../../hal/mcu/names.js";
import { CLANG_VERSION } from "../../sim/toolchain/c/clang.js";
import { bothWays } from "../skipping/both-ways.js";
import { jobFromSource, marksOf, runInProcess, runMain } from "../support/chip.js";
import { jobFor, lineOf, runC, runTexts } from "./support.js";

const tour = (name, settings = {}, options = {}) =>
  runC("tour.c", { params: { case: name }, ...settings }, options);
const HEADERS = ["hal", "trace"]
  .map((name) => readFileSync(`firmware/c/include/irqlab/${name}.h`, "utf8"))
  .join("");

test("the headers have every call of the HAL, and its pins and lines in order", async () => {
  const report = await runMain(`for (const [name, part] of Object.entries(hal)) {
    if (typeof part === "function" || name === "retained") hal.mark(name);
    else for (const member of Object.keys(part)) hal.mark(name + "_" + member);
  }`);
  const names = marksOf(report).map((name) => `hal_${name.replace(/[A-Z]/g, "_$&").toLowerCase()}`);
  // C has other calls for the first two, and the rest serve only the library in TypeScript.
  expect(names.filter((name) => !new RegExp(`\\b${name}[([]`).test(HEADERS)).sort()).toEqual([
    "hal_irq_critical",
    "hal_trace_call_site",
    "hal_trace_from_call_site",
    "hal_trace_handle",
    "hal_trace_instant_ms",
    "hal_trace_main_is_busy",
  ]);
  const members = (type) => new RegExp(`enum {([^}]*)} ${type};`).exec(HEADERS)[1].match(/\w+/g);
  expect(members("hal_pin_t")).toEqual(PINS);
  expect(members("hal_analog_pin_t")).toEqual(ANALOG_PINS);
  expect(members("hal_irq_t")).toEqual(LINES.map((line) => `IRQ_${line.toUpperCase()}`));
  expect(JSON.parse(readFileSync("package.json", "utf8")).dependencies["@yowasp/clang"]).toBe(
    CLANG_VERSION,
  );
});

test("the loader supplies every function that the headers declare", async () => {
  const declared = new Set(HEADERS.match(/\bhal_\w+(?=\()/g));
  const main = `#include <irqlab.h>\nvoid *volatile all[] = {${[...declared]}};\nint main(void) { if (all[0]) hal_mark("ran"); }`;
  expect(marksOf(await runTexts({ "main.c": main }))).toEqual(["ran"]);
});

test("pins, PWM and the ADC", async () => {
  const devices = {
    knob: { type: "potentiometer", pin: "A5", percent: 50 },
    lamp: { type: "led", pin: "D9" },
  };
  const report = await tour("pins", { devices });
  expect(report.serial).toBe("1 0 1.65 1.65");
  expect(report.devices.lamp.activations).toBeGreaterThan(0);
});

test("timers and the worker", async () => {
  expect((await tour("timers")).serial).toBe("4 80 -7");
});

test("the C library reads and writes the UART", async () => {
  const report = await tour("libc", {
    devices: { pc: { type: "serial" } },
    timeline: [{ at: "1ms", send: "pc", text: "2 40\n" }],
  });
  expect([report.serial, report.faults]).toEqual(["42| 1.41|1099511627776|ñ|!", []]);
});

test("each byte of a character is sent by itself, with an interrupt of its own", async () => {
  const { serial, irqs } = await tour("bytes");
  expect([serial, irqs.uart.serviced]).toEqual(["año", 4]);
});

test("a reset starts every variable again, but for hal_retained", async () => {
  const report = await tour("boots");
  expect(marksOf(report)).toEqual(["11 1 0", "11 2 3", "11 3 1"]);
  expect(report.resets[0].explanation).toBe("Firmware called hal_reset().");
});

test("a post-mortem has the guilty line, and a queue of one's own is marked as self-reported", async () => {
  const report = await tour("own queue");
  expect(report.resets).toMatchObject([{ running: "job", where: lineOf("tour.c", "guilty") }]);
  expect(report.selfReported).toEqual(["queues.ring", "events.job"]);
});

test("an ISR leaves the frame that it interrupts alone", async () => {
  expect((await tour("red zone")).serial).toBe("0");
});

test("calls are traced by name", async () => {
  const { facts } = await tour("steps", { duration: "5.1ms" }, { facts: true });
  expect(facts.filter(({ what }) => what === "call")[0].name).toBe("blink");
});

test("a waiting loop is skipped, and one that counts its wait is not, with the same run either way", async () => {
  const run = async (name) =>
    bothWays(await jobFor("tour.c", { duration: "250ms", params: { case: name } }));
  const waiting = await run("blink without delay");
  expect(waiting.skipped).toBeGreaterThan(0.8);
  expect(waiting.report.watchdog.feeds).toBeGreaterThan(50_000);
  const counting = await run("counting");
  expect(Math.min(...counting.report.serial.split(" ").map(Number))).toBeGreaterThan(1000);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8])(
  "delay %d only counts, and is skipped with the same run",
  async (form) => {
    const params = { case: "delay", form, n: 40_000 };
    const { report, skipped } = await bothWays(
      await jobFor("tour.c", { duration: "40ms", params }),
    );
    const waitedMs = form === 8 ? 40 : Number.parseInt(report.serial, 10) / 1000;
    expect(waitedMs).toBeGreaterThan(4);
    expect((skipped * 40) / waitedMs).toBeGreaterThan(0.85);
  },
);

const TWIN = `import { EventQueue, runLoop } from "irqlab";
export default function main(hal, { b, c, coalesce, capacity, overflow, agingMs, quota, aMs, bMs, cMs }) {
  const queue = new EventQueue(hal, {
    capacity, overflow,
    ...(overflow === "back-pressure" && { source: "timer0" }),
    ...((b || c) && { priorities: { b, c }, agingMs: agingMs || undefined, maxUrgentInARow: quota || undefined }),
    ...(coalesce && { coalesce: ["b"] }),
  });
  let serial = 0;
  ["a", "b", "c"].forEach((type, n) => hal.irq.attach("timer" + n, () => queue.post(type, serial++)));
  [aMs, bMs, cMs].forEach((ms, n) => hal.timer.every("timer" + n, ms));
  runLoop(hal, queue, {
    a: () => hal.busy(7),
    b: (data) => hal.busy(data % 5),
    c(data) { if (data % 3 === 0) queue.cancel("a"); hal.busy(2); },
  }, { budgetMs: 5 });
}`;

test("under ideal timing, the queue in C gives the figures of the one in TypeScript, whatever its options", async () => {
  const [c, twin] = await Promise.all([
    jobFor("queue.c", { timing: "ideal" }),
    jobFromSource(TWIN, { timing: "ideal" }),
  ]);
  let seed = 1;
  const pick = (...values) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return values[seed % values.length];
  };
  let lost = 0;
  for (let round = 0; round < Number(process.env.FUZZ_CASES ?? 60); round++) {
    const params = {
      capacity: pick(1, 2, 5, 16),
      overflow: pick("reject-newest", "drop-oldest", "back-pressure"),
      b: pick(0, 0, 1, -1),
      c: pick(0, 0, 3),
      coalesce: pick(true, false),
      agingMs: pick(0, 0, 6, 20),
      quota: pick(0, 0, 2),
      aMs: pick(5.125, 9, 30),
      bMs: pick(2.5, 7, 11),
      cMs: pick(13, 41),
    };
    const figures = ({ scenario, program }) => {
      const { events, queues, irqs, cpu, faults, selfReported } = runInProcess({
        scenario: { ...scenario, params },
        program,
      });
      return { events, queues, irqs, cpu, faults, selfReported };
    };
    const ours = figures(c);
    expect(ours, JSON.stringify(params)).toEqual(figures(twin));
    lost += ours.queues.events.dropped + ours.queues.events.rejected;
  }
  expect(lost).toBeGreaterThan(100);
});
