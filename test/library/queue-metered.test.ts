// The library is not metered, so no interrupt can land inside it. On a real board one can. Here its
// source is compiled as ordinary firmware, where an interrupt can land between any two statements.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { jobFromSource, marksOf, runInProcess } from "../support/chip.js";

const ROOT = join(import.meta.dirname, "../..");
const QUEUE = join(ROOT, "firmware/events/event-queue.ts");

// Two ISRs post, and one can preempt the other. Each numbers its events.
const MAIN = `import { EventQueue } from "./firmware/events/event-queue.js";
export default function main(hal, { options }) {
  const queue = new EventQueue(hal, options);
  const accepted = { a: [], b: [] };
  const received = { a: [], b: [] };
  for (const [type, timer, periodMs, priority] of [["a", "timer0", 0.0931, 1], ["b", "timer1", 0.1277, 2]]) {
    let number = 0;
    hal.irq.attach(timer, () => {
      if (queue.post(type, ++number)) accepted[type].push(number);
      if (number === 1000) hal.timer.stop(timer);
    }, { priority });
    hal.timer.every(timer, periodMs);
  }
  while (hal.millis() < 140) {
    const event = queue.take();
    if (event) received[event.type].push(event.data);
  }
  hal.mark(accepted.a.length + accepted.b.length);
  hal.mark(JSON.stringify(received) === JSON.stringify(accepted));
}`;

async function compiled(queueSource) {
  const main = join(ROOT, "main.ts");
  const overlay = { [main]: MAIN, [QUEUE]: queueSource };
  return (await compileFirmware({ main, roots: [ROOT], timing: "realistic", overlay })).program;
}

async function run(program, options) {
  const settings = { duration: "150ms", params: { options } };
  const { scenario } = await jobFromSource("export default () => {};", settings);
  return runInProcess({ scenario, program });
}

const SOURCE = readFileSync(QUEUE, "utf8");
const safe = compiled(SOURCE);

test.each([{ capacity: 8 }, { capacity: 8, priorities: { b: 1 }, agingMs: 1 }])(
  "a metered queue with %j delivers 2,000 events, each once and in order",
  async (options) => {
    const report = await run(await safe, options);
    expect([marksOf(report), report.findings, report.faults]).toEqual([["2000", "true"], [], []]);
    expect(report.maskedMs.min).toBeGreaterThan(0);
  },
);

test("a metered queue that overflows delivers just what it accepted", async () => {
  const report = await run(await safe, { capacity: 1 });
  expect(report.queues.events.rejected).toBeGreaterThan(0);
  expect(marksOf(report)).toEqual([String(2000 - report.queues.events.rejected), "true"]);
});

test("the same queue without its critical sections does not", async () => {
  const unsafe = SOURCE.replace(/[\w.#]*irq\.save\(\)/g, "false");
  const report = await run(await compiled(unsafe), { capacity: 8 });
  expect(marksOf(report)).not.toEqual(["2000", "true"]);
  expect(report.findings.map(({ code }) => code)).toContain("lost-update");
});

test("save and restore nest, and count as masked only while time passes", async () => {
  const job = await jobFromSource(
    `export default function main(hal) {
      hal.irq.attach("timer0", () => hal.mark("isr")); hal.timer.once("timer0", 1);
      hal.irq.restore(hal.irq.save());
      const outer = hal.irq.save();
      hal.delay(2); hal.irq.restore(hal.irq.save()); hal.delay(1);
      hal.irq.restore(outer);
    }`,
    { timing: "ideal" },
  );
  const { marks, maskedMs, findings } = runInProcess(job);
  expect([marks, maskedMs.count, maskedMs.max]).toEqual([[{ atMs: 3, text: "isr" }], 1, 3]);
  expect(findings).toMatchObject([{ code: "long-critical-section", atMs: 0, where: "main.ts:4" }]);
});
