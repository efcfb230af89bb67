// Sketches do what they did on an Uno.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scenarioFromObject } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { runTexts } from "../c/support.js";
import { expectPassed, runInProcess, runScenario } from "../support/chip.js";

const CASES = join(import.meta.dirname, "../cases/arduino");
const TOUR = join(import.meta.dirname, "tour");

test.each(readdirSync(CASES).filter((name) => name.endsWith(".yaml")))("%s", async (name) => {
  expectPassed(await runScenario(join(CASES, name)));
});

test("the greeting example writes to its LCD", async () => {
  expectPassed(await runScenario(join(import.meta.dirname, "../examples/c/greeting.yaml")));
});

let compiled = null;
async function run(part, settings = {}, changes = {}) {
  compiled ??= compileFirmware({ main: join(TOUR, "tour.ino"), timing: "realistic" });
  const given = { firmware: "tour.ino", duration: "1s", params: { part }, ...settings };
  const { scenario } = scenarioFromObject(given, TOUR);
  return runInProcess({ scenario, program: { ...(await compiled).program, ...changes } });
}

function lineOf(file, label) {
  const lines = readFileSync(join(TOUR, file), "utf8").split("\n");
  return `${file}:${lines.findIndex((line) => line.endsWith(`// ${label}`)) + 1}`;
}

const codesOf = ({ findings }) => findings.map(({ code }) => code);
const pulsing = (at, every) => ({
  devices: { source: { type: "pulse", pin: "D3", width: "5800us" } },
  timeline: [{ at, pulse: "source", every }],
});

test.each([
  ["delayInIsr", /^[34] $/],
  ["nested", /^2[12] $/],
  ["printInIsr", /^\.{100}[34] $/],
  ["maskInIsr", /^[12] $/],
])("an ISR holds millis() up as on an Uno: %s", async (part, printed) => {
  expect((await run(part)).serial).toMatch(printed);
});

test.each([
  ["detached", "3 13 ", pulsing("1ms", "20ms")],
  ["lowLevel", "3 ", pulsing("1ms", "20ms")],
  ["pulses", "580 1420 0 255 ", pulsing("1ms", "20ms")],
  ["asleep", "4 ", pulsing("500ms", "1s")],
  ["clockSteps", "43 86 ", {}],
  [
    "analog",
    "11 122 368 ",
    { devices: { knob: { type: "potentiometer", pin: "A0", percent: 12 } } },
  ],
  ["idioms", "1 ", { duration: "20s" }],
  ["waitForText", "", { duration: "3s" }],
  ["longDelay", "", { duration: "12s" }],
  ["flashTable", "-8 ", {}],
  ["deepSleep", "g", { devices: pulsing().devices }],
  ["deepSleep", "going to sleep 1 1 ", pulsing("500ms", "1s")],
  ["stopWatchdog", "", {}],
])("%s prints %j, and has no finding", async (part, serial, settings) => {
  const report = await run(part, settings);
  expect([report.serial, codesOf(report), report.faults, report.resets]).toEqual([
    serial,
    [],
    [],
    [],
  ]);
});

test("an interrupt that an Uno lacks is a finding at its line", async () => {
  const code = "no-such-interrupt";
  expect((await run("noInterrupt")).findings).toMatchObject([
    { code, evidence: { interrupt: -1 }, where: lineOf("tour.ino", "pin 5") },
    { code, evidence: { interrupt: 2 }, where: lineOf("tour.ino", "interrupt 2") },
  ]);
});

test("A0 to A5 are digital pins too", async () => {
  const devices = {
    knob: { type: "potentiometer", pin: "A1", percent: 60 },
    key: { type: "button", pin: "A2", bounce: "0ms" },
    led: { type: "led", pin: "A5" },
  };
  const timeline = [{ at: "10ms", press: "key", hold: "50ms" }];
  const wanted = {
    serial: "1 1023 0 ",
    "devices.led.activeMs": { min: 49.5, max: 50 },
    "findings.count": 0,
  };
  expectPassed(await run("analogAsDigital", { devices, timeline, expect: wanted }));
  expect((await run("openAnalog")).findings.map(({ remedy }) => remedy)).toEqual([
    expect.stringContaining("pinMode(A3, INPUT_PULLUP)"),
    expect.stringContaining("pinMode(A4, OUTPUT)"),
  ]);
});

test.each([
  ["hang", "1300ms", "hang"],
  ["waitForText", "11s", "no text"],
])("setup() that is in %s after %s is a finding at its line", async (part, duration, label) => {
  const message = expect.stringContaining("so loop() has not run");
  expect((await run(part, { duration })).findings).toMatchObject([
    { code: "never-returns", message, where: lineOf("tour.ino", label) },
  ]);
});

test("mistakes are placed at the line of their tab", async () => {
  const only = (found) => [expect.objectContaining(found)];
  expect((await run("forgotOutput")).findings).toEqual(
    only({ code: "pin-not-output", where: lineOf("tour.ino", "no pinMode") }),
  );
  expect((await run("race")).findings).toEqual(
    only({ code: "lost-update", where: lineOf("tour.ino", "unguarded") }),
  );
  expect((await run("badPin")).faults).toEqual(
    only({
      message: "pinMode: pin 20 does not exist. An Uno has 0 to 13, and A0 to A5.",
      where: lineOf("tour.ino", "bad pin"),
    }),
  );
  expect((await run("overrun")).faults).toEqual(
    only({ where: lineOf("parts.ino", "past the end") }),
  );
});

test("what overflows only on an Uno is a warning, with the value that it has there", async () => {
  await run("none", { duration: "1ms" });
  const { warnings } = await compiled;
  const at = (label, words) => [lineOf("parts.ino", label), expect.stringContaining(words)];
  expect(warnings.map(({ file, line, cause }) => [`${file}:${line}`, cause])).toEqual([
    at("empty", "the whole body of the if"),
    at("clock", "millis() soon does not fit"),
    at("constant", "gives -25536"),
    at("product", "gives -5536"),
    at("product", "never reaches 50000"),
    at("shift", "loses bits"),
  ]);
});

test("a servo turns while a tone sounds, and takes the PWM of pin 9", async () => {
  const devices = { arm: { type: "servo", pin: "D3" }, led: { type: "led", pin: "D9" } };
  const wanted = {
    serial: "93 0 2400 0 ",
    "devices.arm.values.angle.last": { min: 44.5, max: 45.5 },
    "devices.led.activations": 0,
    "findings.count": 0,
  };
  expectPassed(await run("servo", { devices, expect: wanted }));
});

test("a servo on an analog pin is refused, since that has no PWM", async () => {
  expect((await run("servoOnAnalog")).faults).toMatchObject([
    {
      where: lineOf("parts.ino", "no servo here"),
      message: "Servo.attach: pin 18 cannot drive a servo in irqlab. Use one of 0 to 13.",
    },
  ]);
});

test("LiquidCrystal reaches all four rows, and never writes too soon", async () => {
  const data = ["A0", "A1", "A2", "A3"];
  const devices = { lcd: { type: "lcd", rs: "D12", e: "D11", data, columns: 20, rows: 4 } };
  const wanted = { "devices.lcd.text": "2.50①\n cba\n third\nFF", "findings.count": 0 };
  expectPassed(await run("screen", { devices, expect: wanted }));
});

test.each(["pulses", "delayInIsr", "clockSteps", "analogAsDigital"])(
  "skipping changes nothing in %s",
  async (part) => {
    const settings = { ...pulsing("1ms", "20ms"), duration: "200ms" };
    const skipping = await run(part, settings);
    expect(skipping).toEqual(await run(part, settings, { skipsLoops: false }));
    expect(skipping.skippedMs).toBeGreaterThan(90);
  },
);

const MANUAL = [
  ...readFileSync("docs/arduino.md", "utf8").matchAll(/^```cpp run="(.*)"\n([^`]*)```/gm),
];

test.each(MANUAL.map((found) => found.slice(1)))(
  "the manual's example has %s",
  async (wanted, text) => {
    expectPassed(await runTexts({ "main.ino": text }, { expect: parse(wanted) }));
  },
);

test("a reset between two runs of loop() is placed there", async () => {
  const { resets } = await run("neverFed");
  expect(new Set(resets.map(({ where }) => where))).toEqual(new Set([lineOf("tour.ino", "loop")]));
});
