// What a model can do with its `part`.
import { expect, test } from "vitest";
import { loadScenario, parseScenario } from "../../sim/platform/node/load.js";
import { marksOf, markTimesOf, runInProcess } from "../support/chip.js";
import { asModel, jobWith, PART, runWith } from "./support.js";

const ideal = { timing: "ideal" };
const LOG_EDGES = 'part.input("in").onChange((level) => console.log(level));';

test("an input is 0 while its wire floats, and follows a pull, a write and a reset", async () => {
  const firmware = `if (hal.resetCause() !== "power-on") return;
    hal.gpio.mode("D9", "input"); hal.delay(2000);
    hal.gpio.mode("D9", "pullup"); hal.delay(1);
    hal.gpio.mode("D9", "output"); hal.gpio.write("D9", 0); hal.delay(1);
    hal.gpio.write("D9", 1); hal.delay(1);
    hal.reset();`;
  const report = await runWith(LOG_EDGES, firmware, { ...ideal, duration: "3s" });
  expect(marksOf(report)).toEqual(["part: 1", "part: 0", "part: 1", "part: 0"]);
  expect(markTimesOf(report)).toEqual([2000, 2001, 2002, 2003]);
});

test("an output interrupts the chip at its time, and can let go of its wire", async () => {
  const model = `const out = part.output("out");
    part.after(10, () => out.write(0)); part.after(12.5, () => out.write(undefined));`;
  const firmware = `hal.gpio.mode("D2", "pullup"); hal.gpio.interruptOn("D2", "change");
    hal.irq.attach("D2", () => hal.mark(hal.gpio.read("D2")));`;
  const report = await runWith(model, firmware, ideal);
  expect([marksOf(report), markTimesOf(report)]).toEqual([
    ["0", "1"],
    [10, 12.5],
  ]);
});

test("timers do not drift on a slow clock, can be cancelled, and go on through a reset", async () => {
  const model = `let ticks = 0;
    part.every(0.3, () => part.show("ticks", ++ticks));
    const stop = part.every(10, () => part.show("stopped", part.now()));
    part.after(35, stop);
    part.after(5, () => part.show("cancelled", 1))();`;
  const timeline = [{ at: "50ms", reset: "external" }];
  const { devices, resets } = await runWith(model, "", { timeline, chip: { clock: "2kHz" } });
  expect(resets).toHaveLength(1);
  expect(devices.part.values).toEqual({
    ticks: { min: 1, max: 332, last: 332 },
    stopped: { min: 10, max: 30, last: 30 },
  });
});

test("a duty meter counts the pulses that a reading would miss", async () => {
  const model = `const input = part.input("in"), duty = input.dutyMeter();
    part.every(10, () => { part.show("duty", duty()); part.show("read", input.read()); });`;
  const firmware = `hal.gpio.mode("D9", "output");
    while (true) { hal.delay(1); hal.gpio.write("D9", 1); hal.delay(0.5); hal.gpio.write("D9", 0); hal.delay(0.5); }`;
  const { values } = (await runWith(model, firmware, ideal)).devices.part;
  expect([values.duty.min, values.duty.max, values.read.max]).toEqual([0.25, 0.25, 0]);
});

test("a model sees each edge of PWM, and measures its duty", async () => {
  const model = `const input = part.input("in"), duty = input.dutyMeter();
    let rises = 0;
    input.onChange((level) => part.show("rises", rises += level));
    part.every(10, () => part.show("duty", duty()));`;
  const firmware = 'hal.pwm.write("D9", 0.3, 20_000); hal.delay(200);';
  const { values } = (await runWith(model, firmware, ideal)).devices.part;
  expect(values.rises.last).toBe(2000);
  expect([values.duty.min, values.duty.max]).toEqual([
    expect.closeTo(0.3, 9),
    expect.closeTo(0.3, 9),
  ]);
});

test("an analog pin is at 0 V before the model uses it, and not open", async () => {
  const report = await runWith("", 'hal.mark(hal.adc.read("A0"));');
  expect([marksOf(report), report.findings]).toEqual([["0"], []]);
});

test("a model takes none of the chip's time", async () => {
  const firmware = `hal.gpio.mode("D9", "output");
    for (let i = 0; i < 20; i++) hal.gpio.write("D9", i % 2); hal.mark("done");`;
  const busy = 'part.input("in").onChange(() => { for (let i = 0; i < 1e4; i++); });';
  const [a, b] = [await runWith(busy, firmware), await runWith("", firmware)];
  expect([a.marks, a.cpu]).toEqual([b.marks, b.cpu]);
});

test("steps reach the model, and its values, text and state reach the checks", async () => {
  const model = `part.onStep({
    press() { part.setActive(true); }, release() { part.setActive(false); },
    pulse() { part.text("año " + config.year); },
    set(to, overMs) { part.show("level", to + overMs); },
  });`;
  const report = await runWith(model, "", {
    devices: { part: { ...PART, with: { year: 2 } } },
    timeline: [
      { at: "10ms", press: "part", hold: "5ms" },
      { at: "20ms", pulse: "part" },
      { at: "30ms", set: "part", to: true },
      { at: "40ms", set: "part", to: -3, over: "20ms" },
    ],
    checks: {
      shown: { at: "35ms", is: ["part shows año 2", "part.level = 1", "not part"] },
      typo: { never: "part.levl > 100" },
    },
  });
  expect(report.devices.part).toMatchObject({ activeMs: 5, values: { level: { last: 17 } } });
  expect(report.failures.map(({ message }) => message)).toEqual([
    'part never showed a value named "levl". Its values are: level.',
  ]);
});

test("firmware and each device have their own variables and random numbers", async () => {
  const files = {
    "shared.ts": "export const state = { count: 0 };",
    "part.ts": `import { state } from "./shared.js";
      export let secret = 0;
      ${asModel("secret = 7; part.every(60, () => console.log(++state.count, Math.random(), part.random()));")}`,
    "main.ts": `import { state } from "./shared.js"; import { secret } from "./part.js";
      export default function main(hal, { draws }) {
        state.count = 100;
        for (let i = 0; i < draws; i++) Math.random();
        hal.delay(70);
        hal.mark(secret + " " + state.count);
      }`,
  };
  const devices = {
    a: { type: "custom", model: "part.ts" },
    b: { type: "custom", model: "part.ts" },
  };
  const run = async (draws, seed) =>
    marksOf(await runWith("", "", { files, devices, seed, params: { draws } }));
  const [a, b, firmware] = await run(0, 1);
  expect([a.slice(0, 5), b.slice(0, 5), firmware]).toEqual(["a: 1 ", "b: 1 ", "0 100"]);
  expect(new Set([...a.split(" ").slice(2), ...b.split(" ").slice(2)]).size).toBe(4);
  expect(await run(5, 1)).toEqual([a, b, firmware]);
  expect((await run(0, 2))[0]).not.toBe(a);
});

test("one model hears another", async () => {
  const model = `const out = part.output("out"); out.write(0);
    if (config.leads) part.after(7, () => out.write(1));
    else part.input("in").onChange((level) => out.write(level));`;
  const devices = {
    first: { ...PART, pins: { out: "D3" }, with: { leads: true } },
    second: { ...PART, pins: { in: "D3", out: "D4" } },
    lamp: { type: "led", pin: "D4" },
  };
  expect((await runWith(model, "", { devices })).devices.lamp.activeMs).toBe(93);
});

test("a loop that polls a model is skipped, and the run is the same", async () => {
  const model = `const volts = part.analog("volts"), out = part.output("out"), input = part.input("in");
    let level = 0;
    part.every(3.3, () => volts.write(level += input.read() ? -0.3 : 0.2 * part.random()));
    input.onChange((high) => { volts.write(level += 0.1); part.after(0.7, () => out.write(high)); });`;
  const firmware = `hal.gpio.mode("D9", "output"); hal.gpio.mode("D2", "pulldown");
    while (true) {
      while (hal.adc.read("A0") < 0.6) {}
      hal.gpio.write("D9", 1); while (!hal.gpio.read("D2")) {}
      hal.mark("high"); while (hal.adc.read("A0") > 0.2) {}
      hal.gpio.write("D9", 0);
    }`;
  const job = await jobWith(model, firmware);
  const skipped = runInProcess(job);
  expect(skipped.marks.length).toBeGreaterThan(2);
  expect(skipped.skippedMs).toBeGreaterThan(80);
  expect(skipped).toEqual(runInProcess({ ...job, program: { ...job.program, skipsLoops: false } }));
});

test("a decimal comma makes a number in `with`, as it does in `params`", () => {
  const text =
    "firmware: a.ts\ndevices:\n  a:\n    type: custom\n    model: b.ts\n    With:\n      kg: 0,5\n      name: '0,5'";
  expect(parseScenario(text, "a.yaml").scenario.devices.a.with).toEqual({ kg: 0.5, name: "0,5" });
  const { scenario } = loadScenario("boiler-water", { set: ["devices.boiler.with.litres=1,5"] });
  expect(scenario.devices.boiler.with.litres).toBe(1.5);
});

test("a duty meter needs none of PWM's edges, and reads the same as with them", async () => {
  const model = `const input = part.input("in");
    part.after(3.3, () => { const duty = input.dutyMeter(); part.every(7.7, () => console.log(duty(), input.read())); });
    if (config.listenAt !== undefined) part.after(config.listenAt, () => input.onChange(() => {}));`;
  const firmware = `for (const [duty, hz] of [[0.3, 700], [0, 90], [0.8, 1300], [1, 50]]) {
      hal.pwm.write("D9", duty, hz); hal.delay(13);
    }
    hal.pwm.stop("D9"); hal.delay(5); hal.pwm.write("D9", 0, 900); hal.pwm.write("D9", 0.5, 900);`;
  const job = await jobWith(model, firmware, { timeline: [{ at: "80ms", reset: "external" }] });
  const [lazy, ...others] = [undefined, 0, 31].map((listenAt) => {
    const devices = { part: { ...job.scenario.devices.part, with: { listenAt } } };
    return marksOf(runInProcess({ ...job, scenario: { ...job.scenario, devices } }));
  });
  expect(new Set(lazy).size).toBeGreaterThan(8);
  expect(others).toEqual([lazy, lazy]);

  // Edge by edge, an hour at 4 MHz would not end.
  const { devices } = await runWith(
    'const duty = part.input("in").dutyMeter(); part.every(60_000, () => part.show("duty", duty()));',
    'hal.pwm.write("D9", 0.25, 4e6);',
    { ...ideal, duration: "1h" },
  );
  expect(devices.part.values.duty).toEqual({ min: 0.25, max: 0.25, last: 0.25 });
});
