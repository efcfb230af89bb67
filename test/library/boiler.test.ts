import { describe, expect, test } from "vitest";
import { runScenario } from "../support/chip.js";

const boiler = (timeline, ...set) =>
  runScenario("boiler", [`timeline=${JSON.stringify(timeline)}`, "duration=4s", ...set]);

describe.each(["enqueue", "heavy"])("with %s ISRs", (isr) => {
  test("each bouncing press counts once", async () => {
    const presses = ["up", "up", "down", "up", "mode"];
    const timeline = presses.map((press, index) => ({ at: `${103 + 310 * index}ms`, press }));
    const report = await boiler(timeline, `params.isr=${isr}`);
    expect(report.irqs.D2.raised).toBeGreaterThan(12);
    expect(report.events.press.handled).toBe(5);
    expect(report.serial).toMatch(/Set to 24 C, eco\n$/);
    expect(report.devices.modeLed).toMatchObject({ active: true, activations: 1 });
  });

  test("smoke sounds the siren and stops the burner, also after a reset", async () => {
    const timeline = [
      { at: "1s", set: "smoke", to: true },
      { at: "2s", reset: "external" },
    ];
    const { devices } = await boiler(timeline, `params.isr=${isr}`);
    expect(devices.siren).toMatchObject({ active: true, activations: 2 });
    expect(devices.burner).toMatchObject({ active: false, activations: 1 });
  });
});

test.each([
  [29.9, false],
  [30, true],
])("a reading of %d °C is an emergency: %s", async (to, emergency) => {
  const report = await boiler([{ at: "1s", set: "temp", to }]);
  expect(report.events.emergency.handled > 0).toBe(emergency);
  expect(report.devices.siren.active).toBe(emergency);
});

test("an 800 ms handler fills the queue, drops events and trips the watchdog", async () => {
  const report = await boiler([{ at: "1s", stall: "reading", for: "800ms" }]);
  expect(report.queues.events).toMatchObject({ peakDepth: 8, lostOnReset: 8 });
  expect(report.queues.events.dropped).toBeGreaterThan(0);
  expect(report.resets).toMatchObject([{ cause: "watchdog", running: "reading" }]);
});

test("behind a backlog, smoke is answered sooner by priority than in order", async () => {
  const timeline = [
    { at: "1s", stall: "reading", for: "290ms" },
    { at: "1290ms", set: "smoke", to: true },
  ];
  const response = async (order) =>
    (await boiler(timeline, `params.order=${order}`)).probes.alarm.responseMs.max;
  expect((await response("fifo")) - (await response("priority"))).toBeCloseTo(7 * 12, 0);
});
