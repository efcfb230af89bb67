// Sketches do what they did on an Uno.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scenarioFromObject } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { runTexts } from "../c/support.js";
import { expectPassed, marksOf, runInProcess, runScenario } from "../support/chip.js";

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

test("an interrupt on a pin that has none is ignored, with a note", async () => {
  expect(marksOf(await run("detached", pulsing("1ms", "20ms")))).toEqual([
    expect.stringContaining("attachInterrupt() ignored"),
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

test("LiquidCrystal reaches all four rows, and never writes too soon", async () => {
  const data = ["D7", "D6", "D5", "D4"];
  const devices = { lcd: { type: "lcd", rs: "D12", e: "D11", data, columns: 20, rows: 4 } };
  const wanted = { "devices.lcd.text": "2.50①\n cba\n third\nFF", "findings.count": 0 };
  expectPassed(await run("screen", { devices, expect: wanted }));
});

test.each(["pulses", "delayInIsr", "clockSteps"])(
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
