import { expect, test } from "vitest";
import { codesOf, IDLE } from "../findings/support.js";
import { asMain, jobFromSource, runMain } from "../support/chip.js";
import { liveAnswers } from "./live.js";

const segments = ["D0", "D1", "D2", "D3", "D4", "D5", "D6", "D7"];
const digits = ["D8", "D9", "D10"];
const SET_UP = `const digits = ${JSON.stringify(digits)};
  for (let pin = 0; pin < 11; pin++) hal.gpio.mode("D" + pin, "output");
  for (const pin of digits) hal.gpio.write(pin, 1);
  const shape = (bits) => { for (let bit = 0; bit < 8; bit++) hal.gpio.write("D" + bit, (bits >> bit) & 1); };
  const scan = (shapes, ms) => shapes.forEach((bits, digit) => {
    if (bits === null) return;
    shape(bits); hal.gpio.write(digits[digit], 0); hal.delay(ms); hal.gpio.write(digits[digit], 1);
  });`;
const settings = {
  devices: { display: { type: "sevenSegment", segments, digits } },
  duration: "900ms",
};
const run = (body, more = {}) =>
  runMain(`${SET_UP} ${body}`, { ...settings, ...more }, { facts: true });
const texts = ({ facts }) => facts.flatMap(({ kind, text }) => (kind === "text" ? text : []));

test("one digit needs no digit pin, and goes straight from one shape to the next", async () => {
  const report = await run(
    `for (const bits of [0x66, 0x6d, 0x86, 0x4b, 0]) { shape(bits); hal.delay(100); } ${IDLE}`,
    {
      devices: { display: { type: "sevenSegment", segments } },
      timing: "ideal",
    },
  );
  expect(texts(report)).toEqual(["", "4", "5", "1.", "?", ""]);
  expect(report.devices.display.values).toBeUndefined();
});

test("a counting display never shows a mixed shape", async () => {
  const report =
    await run(`const shapes = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    while (true) scan([0, 0x06, shapes[Math.floor(hal.millis() / 91)]], 2);`);
  expect(texts(report).slice(2)).toEqual([..."0123456789"].map((digit) => ` 1${digit}`));
  expect(report.devices.display.values.refreshHz.last).toBeCloseTo(165, -1);
  expect(report.findings).toEqual([]);
});

test("a digit that is left on shows the shapes of the others too", async () => {
  const body = `hal.gpio.write("D8", 0); while (true) { shape(0x06); hal.delay(1); scan([null, 0x39], 1); }`;
  expect((await run(body)).devices.display.text).toBe("0C");
});

test.each([
  ["a scan of 9 ms a digit", "while (true) scan([6, 6, 6], 9);", []],
  ["a scan of 11 ms a digit", "while (true) scan([6, 6, 6], 11);", ["display-flicker"]],
  [
    "a loop that waits between scans",
    "while (true) { scan([6, 6, 6], 2); hal.delay(30); }",
    ["display-flicker"],
  ],
  ["a scan of 80 ms a digit", "while (true) scan([6, 6, 6], 80);", ["display-flicker"]],
  ["blinking", "while (true) if (hal.millis() % 400 < 200) scan([6, 6, 6], 2);", []],
  [
    "a digit that is left out",
    "while (true) scan([hal.millis() % 100 < 50 ? 6 : null, 6, 6], 2);",
    [],
  ],
  [
    "quick scans with a wait between them",
    "while (true) { scan([6, 6, 6], 0.05); hal.delay(30); }",
    ["display-flicker"],
  ],
  [
    "a number that has one digit for a while",
    "while (true) scan([null, hal.millis() % 300 < 100 ? 6 : null, 6], 2);",
    [],
  ],
  ["a slow start", "hal.delay(50); while (true) scan([6, 6, 6], 2);", []],
])("%s", async (_, body, codes) => {
  expect(codesOf(await run(body))).toEqual(codes);
});

test.each([
  ["a very quick scan", "scan([6, 6, 6], 0.05);", "30ms", 5000, 6667],
  ["a scan slow enough to watch", "scan([6, 6, 6], 400);", "3s", 0.833, 0.833],
  ["one digit of three", "{ scan([null, null, 6], 2); hal.delay(4); }", "1500ms", 165, 167],
  [
    "digits that are dimmed",
    "for (const shapes of [[6], [null, 6]]) for (let n = 0; n < 4; n++) scan(shapes, 1);",
    "100ms",
    123,
    125,
  ],
])("the refresh rate of %s", async (_, turn, duration, least, most) => {
  const { devices, findings } = await run(`while (true) ${turn}`, { duration });
  expect(devices.display.values.refreshHz.min).toBeGreaterThanOrEqual(least);
  expect(devices.display.values.refreshHz.max).toBeLessThanOrEqual(most);
  expect(findings).toEqual([]);
});

test("the refresh rate falls to 0 once the scan has stopped", async () => {
  const report = await run(`while (hal.millis() < 100) scan([6, 6, 6], 2); ${IDLE}`, {
    duration: "2s",
  });
  expect(report.devices.display).toMatchObject({
    active: false,
    text: "",
    values: { refreshHz: { last: 0 } },
  });
});

test("a live run gives each digit's segments and brightness", async () => {
  const job = await jobFromSource(
    asMain(`${SET_UP} while (true) scan([0x06, 0xdb, 0], 1);`),
    settings,
  );
  const [{ snapshot }] = await liveAnswers(job, [["advance", { toMs: 100 }]]);
  const third = expect.closeTo(0.33, 1);
  expect(snapshot.displays).toEqual({
    display: { kind: "segments", lit: [0x06, 0xdb, 0], brightness: [third, third, 0] },
  });
});
