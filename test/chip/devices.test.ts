import { expect, test } from "vitest";
import { marksOf, markTimesOf, runMain } from "../support/chip.js";

const IDEAL = { timing: "ideal" };
const watch = (pin, mode = "pullup") =>
  `hal.gpio.mode("${pin}", "${mode}"); hal.gpio.interruptOn("${pin}", "change");
  hal.irq.attach("${pin}", () => hal.mark(hal.gpio.read("${pin}")));`;
const button = { up: { type: "button", pin: "D2" } };

test.each([1, 2, 3, 4, 5])("a button bounces both ways, and settles (seed %i)", async (seed) => {
  const report = await runMain(watch("D2"), {
    seed,
    devices: button,
    timeline: [{ at: "100ms", press: "up" }],
  });
  for (const [start, level] of [
    [100, "0"],
    [180, "1"],
  ]) {
    const burst = report.marks.filter(({ atMs }) => atMs >= start && atMs < start + 50);
    expect(burst.length).toBeGreaterThanOrEqual(3);
    expect([burst[0].text, burst.at(-1).text]).toEqual([level, level]);
    expect(burst.at(-1).atMs).toBeLessThan(start + 1.51);
  }
  expect(report.devices.up).toMatchObject({ active: false, activations: 1, activeMs: 80 });
});

test("an ideal button is clean, and can be held until released", async () => {
  const report = await runMain(watch("D2"), {
    ...IDEAL,
    devices: button,
    timeline: [
      { at: "100ms", press: "up", hold: "forever" },
      { at: "700ms", release: "up" },
    ],
  });
  expect(markTimesOf(report)).toEqual([100, 700]);
});

test("an input with no pull floats: a few edges a second, the same for any firmware", async () => {
  const settings = { ...IDEAL, duration: "20s", devices: button };
  const edges = markTimesOf(await runMain(watch("D2", "input"), settings));
  expect(edges.length / 20).toBeGreaterThan(2);
  expect(edges.length / 20).toBeLessThan(8);
  const late = await runMain(`hal.delay(5000); ${watch("D2", "input")}`, settings);
  expect(markTimesOf(late)).toEqual(edges.filter((at) => at > 5000));
  expect((await runMain(watch("D2"), settings)).marks).toEqual([]);
});

test("stimuli do not depend on the firmware or on other devices", async () => {
  const run = (body, others) =>
    runMain(
      body,
      {
        devices: { ...others, ...button, door: { type: "pulse", pin: "D3" } },
        timeline: [
          { at: "1ms", press: "up", every: "200ms" },
          { at: "1ms", pulse: "door", every: "50ms", arrivals: "poisson" },
        ],
      },
      { facts: true },
    );
  const edges = ({ facts }) =>
    facts.filter(({ kind, atMs, pin }) => kind === "pin" && atMs >= 1 && pin !== "D8");
  const quiet = await run('hal.gpio.mode("D2", "pullup");', {});
  const busy = await run(`${watch("D2")} for (;;) hal.busy(Math.random());`, {
    other: { type: "button", pin: "D8" },
  });
  expect(edges(quiet).length).toBeGreaterThan(40);
  expect(edges(busy)).toEqual(edges(quiet));
});

test("the thermometer gives 750 mV at 25 °C, and follows a ramp", async () => {
  const report = await runMain(
    'for (let i = 0; i < 3; i++) { hal.mark(hal.adc.read("A0")); hal.delay(400); }',
    {
      devices: { temp: { type: "temperature", pin: "A0", celsius: 25 } },
      timeline: [{ at: "200ms", set: "temp", to: 45, over: "400ms" }],
    },
  );
  const step = 3.3 / 4096;
  marksOf(report).forEach((text, index) => {
    expect(Math.abs(Number(text) - [0.75, 0.85, 0.95][index])).toBeLessThan(step);
    expect(Number(text) / step).toBeCloseTo(Math.round(Number(text) / step), 6);
  });
  expect(report.marks).toHaveLength(3);
});

test("its alert goes low above the limit, and lets go 5 °C under it", async () => {
  const report = await runMain(`${watch("D6")} hal.gpio.interruptOn("D5", "rising");`, {
    ...IDEAL,
    devices: { temp: { type: "temperature", pin: "A0", ready: "D5", alert: "D6", limit: 80 } },
    timeline: [80, 81, 76, 74].map((to, index) => ({
      at: `${50 + 200 * index}ms`,
      set: "temp",
      to,
    })),
  });
  expect(report.marks).toEqual([
    { atMs: 300, text: "0" },
    { atMs: 700, text: "1" },
  ]);
  expect(report.irqs.D5.raised).toBe(9);
});

test("smoke holds its level across a reset, and trips as a ramp passes the threshold", async () => {
  const report = await runMain(`hal.mark(hal.gpio.read("D4")); ${watch("D4")}`, {
    ...IDEAL,
    devices: { smoke: { type: "smoke", pin: "D4" } },
    timeline: [
      { at: "100ms", set: "smoke", to: true, over: "200ms" },
      { at: "500ms", reset: "external" },
      { at: "600ms", set: "smoke", to: false },
    ],
  });
  expect(marksOf(report)).toEqual(["1", "0", "0", "1"]);
  expect(markTimesOf(report)).toEqual([0, 200, 500, 600]);
});

test("loads need an output, not a pull-up, and a relay can lag", async () => {
  const report = await runMain(
    `hal.gpio.mode("D8", "pullup"); hal.gpio.write("D8", 1);
    hal.gpio.mode("D9", "output"); hal.gpio.write("D9", 1);`,
    {
      ...IDEAL,
      devices: {
        lamp: { type: "led", pin: "D8" },
        pump: { type: "relay", pin: "D9", delay: "10ms" },
      },
    },
  );
  expect(report.devices).toMatchObject({ lamp: { activations: 0 }, pump: { activeMs: 990 } });
});

test("an output that fights a button is explained as the press shorts it", async () => {
  const report = await runMain('hal.gpio.mode("D2", "output"); hal.gpio.write("D2", 1);', {
    devices: button,
    timeline: [{ at: "100ms", press: "up" }],
  });
  expect(report.faults).toMatchObject([
    {
      atMs: 100,
      where: "main.ts:1",
      message: expect.stringMatching(/short circuit on D2: the chip .* while up /),
    },
  ]);
});

test("a probe times each answer, and counts stimuli that got none", async () => {
  const report = await runMain(
    `hal.gpio.mode("D9", "output");
    for (const wait of [103, 200]) { hal.delay(wait); hal.gpio.write("D9", 1); hal.gpio.write("D9", 0); }`,
    {
      ...IDEAL,
      devices: { door: { type: "pulse", pin: "D3" }, siren: { type: "buzzer", pin: "D9" } },
      timeline: [{ at: "100ms", pulse: "door", every: "100ms", count: 4 }],
      probes: { alarm: { from: "door", to: "siren" } },
    },
  );
  expect(report.probes.alarm).toMatchObject({ missed: 2, responseMs: { count: 2, max: 103 } });
});

test.each(["ideal", "realistic"])(
  "an LED that a reset puts out answers no probe, %s",
  async (timing) => {
    const report = await runMain(
      `hal.gpio.mode("D9", "output");
    hal.gpio.write("D9", hal.resetCause() === "power-on" ? 1 : 0);
    hal.delay(150);
    hal.gpio.write("D9", 1);
    hal.delay(50);
    hal.gpio.write("D9", 0);`,
      {
        timing,
        duration: "400ms",
        devices: { door: { type: "pulse", pin: "D3" }, lamp: { type: "led", pin: "D9" } },
        timeline: [
          { at: "100ms", pulse: "door" },
          { at: "110ms", reset: "external" },
          { at: "120ms", pulse: "door" },
          { at: "300ms", pulse: "door" },
        ],
        probes: { toggle: { from: "door", to: "lamp", on: "change" } },
      },
    );
    expect(report.probes.toggle).toMatchObject({ missed: 1, responseMs: { count: 2 } });
  },
);

test.each([
  ["a reset opens", "", { missed: 1 }],
  ["firmware opens just before a reset", 'hal.gpio.write("D9", 0);', { responseMs: { max: 20 } }],
])("a slow relay that %s", async (_, answer, probe) => {
  const report = await runMain(
    `hal.gpio.mode("D9", "output");
    if (hal.resetCause() === "power-on") { hal.gpio.write("D9", 1); hal.delay(110); ${answer} }`,
    {
      duration: "200ms",
      timing: "ideal",
      devices: {
        door: { type: "pulse", pin: "D3" },
        pump: { type: "relay", pin: "D9", delay: "10ms" },
      },
      timeline: [
        { at: "100ms", pulse: "door" },
        { at: "115ms", reset: "external" },
      ],
      probes: { stop: { from: "door", to: "pump", on: "change" } },
    },
  );
  expect(report.probes.stop).toMatchObject(probe);
});

test.each([
  [true, "abc"],
  [false, "c"],
])("a serial sender with flow control %s", async (flowControl, received) => {
  const report = await runMain(
    `for (let i = 0; i < 5; i++) {
      hal.delay(50);
      const byte = hal.uart.receive();
      if (byte !== undefined) hal.mark(String.fromCharCode(byte));
    }`,
    {
      devices: { pc: { type: "serial", flowControl } },
      timeline: [{ at: "1ms", send: "pc", text: "abc" }],
    },
  );
  expect(marksOf(report).join("")).toBe(received);
});
