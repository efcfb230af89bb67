import { expect, test } from "vitest";
import { runMain, runScenario } from "../support/chip.js";

const failed = (report) => report.expectations.filter(({ ok }) => !ok);
const DOOR = {
  timing: "ideal",
  devices: { door: { type: "pulse", pin: "D3" }, lamp: { type: "led", pin: "D9" } },
  timeline: [{ at: "100ms", pulse: "door", every: "100ms", count: 4 }],
  probes: { light: { from: "door", to: "lamp", on: "change" } },
};
const toggling = (unless, idle) => `let seen = 0; hal.gpio.mode("D9", "output");
  hal.gpio.interruptOn("D3", "rising");
  hal.irq.attach("D3", () => { if (!(${unless})) hal.gpio.write("D9", !hal.gpio.read("D9")); });
  while (true) ${idle};`;

test("answers that come after the next press are each timed from their own", async () => {
  const report = await runScenario("hello", ["params.workMs=502"]);
  const { count, min, max } = report.probes.toggle.responseMs;
  expect([count, Math.round(min), Math.round(max)]).toEqual([3, 502, 506]);
  expect(failed(report)).toMatchObject([{ path: "probes.toggle.responseMs.max" }]);
});

test.each(["hal.sleep()", "hal.delay(1)"])(
  "one dropped stimulus makes one answer late, and not all that follow: %s",
  async (idle) => {
    const { probes } = await runMain(toggling("++seen === 1", idle), DOOR);
    expect(probes.light).toMatchObject({
      missed: 1,
      waitingMs: null,
      responseMs: { count: 3, max: 100, p50: 0 },
    });
  },
);

test.each([
  [599, [{ actual: 600, unfinished: true }]],
  [600, []],
])("a stimulus that has waited 600 ms at the end, against a bound of %i", async (max, failures) => {
  const report = await runMain(toggling("++seen === 4", "hal.sleep()"), {
    ...DOOR,
    expect: { "probes.light.responseMs.max": { max } },
  });
  expect(failed(report)).toMatchObject(failures);
});

test("so does every other time that has not ended", async () => {
  const paths = [
    "events.a.durationMs.max",
    "events.a.waitMs.max",
    "events.a.latencyMs.max",
    "irqs.tick.latencyMs.max",
    "maskedMs.max",
  ];
  const report = await runMain(
    `const queue = new EventQueue(hal); let runs = 0;
    hal.irq.attach("tick", () => { queue.post("a"); queue.post("a"); }); hal.tick.start(100);
    runLoop(hal, queue, { a() { if (++runs === 3) hal.irq.critical(() => hal.busy(5000)); } }, { budgetMs: 10 });`,
    { timing: "ideal", expect: Object.fromEntries(paths.map((path) => [path, { max: 1 }])) },
  );
  expect(failed(report).map(({ actual }) => actual)).toEqual([800, 800, 800, 700, 800]);
  const overBudget = report.findings.find(({ code }) => code === "over-budget");
  expect([overBudget.evidence.count, report.events.a.overruns]).toEqual([1, 1]);
  expect(overBudget.message).toContain("800 ms so far");
});

test("expectations see the marks and text that the report leaves out", async () => {
  const report = await runMain(
    `hal.uart.baud(2e6); for (let n = 0; n < 10050; n++) { hal.mark(n); hal.print("0123456789"); }
    hal.print("sen\\u0303al"); hal.print(" end");`,
    {
      timing: "ideal",
      expect: { "marks.10049.text": "10049", serial: { contains: ["89señal", "end"] } },
    },
  );
  expect([report.omitted.marks, report.omitted.serial, failed(report)]).toEqual([50, 510, []]);
});

test.each([{ contains: ["b", "a"] }, "a".repeat(100_000)])(
  "and fail on what is wrong there (%#)",
  async (serial) => {
    const body = `hal.uart.baud(2e6); hal.print("a".repeat(100000) + "b");`;
    expect(failed(await runMain(body, { timing: "ideal", expect: { serial } }))).toHaveLength(1);
  },
);
