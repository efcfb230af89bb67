import { expect, test } from "vitest";
import { codesOf } from "../findings/support.js";
import { asMain, jobFromSource, runInProcess } from "../support/chip.js";
import { liveAnswers } from "./live.js";

const lcd = { type: "lcd", rs: "D7", e: "D8", data: ["D9", "D10", "D11", "D12"] };

/** Its waits are the data sheet's least. A number in a script is an instruction, and a text is written. */
const DRIVER = `for (let pin = 7; pin <= 12; pin++) hal.gpio.mode("D" + pin, "output");
  const nibble = (bits, ms) => {
    for (let bit = 0; bit < 4; bit++) hal.gpio.write("D" + (9 + bit), (bits >> bit) & 1);
    hal.gpio.write("D8", 1); hal.gpio.write("D8", 0); hal.delay(ms);
  };
  const { powerMs = 15, wakeMs = 4.1, byteMs = 0.037, clearMs = 1.52, on = 0x0c, script = [], start } = params;
  const send = (byte, rs) => {
    hal.gpio.write("D7", rs); nibble(byte >> 4, 0); nibble(byte, !rs && byte < 4 ? clearMs : byteMs);
  };
  const play = (steps) => {
    for (const step of steps) {
      if (typeof step === "number") send(step, 0);
      else for (const character of step) send(character.charCodeAt(0), 1);
    }
  };
  hal.delay(powerMs);
  if (start) for (const bits of start) nibble(bits, 1);
  else { nibble(3, wakeMs); nibble(3, 0.1); nibble(3, 0.037); nibble(2, 0.037); }
  play([0x28, on, 0x01, 0x06, ...script]);`;
const settings = { devices: { lcd }, timing: "ideal", duration: "100ms" };
const job = await jobFromSource(asMain(DRIVER), settings);
const withScript = (params, size = {}) => {
  const devices = { lcd: { ...job.scenario.devices.lcd, ...size } };
  return { ...job, scenario: { ...job.scenario, params, devices } };
};
const FOUR_ROWS = { rows: 4, columns: 20 };

test.each([
  ["two rows", ["Hello", 0xc2, "there  "], "Hello\n  there"],
  ["a row goes on unseen, and then on the next", [`${"-".repeat(39)}abc`], "----------------\nbc"],
  ["the last row leads to the first", [0x80 + 0x67, "xy"], "y\n"],
  ["four rows", [0x80, "1", 0xc0, "2", 0x94, "3", 0xd4, "4"], "1\n2\n3\n4", FOUR_ROWS],
  ["row 1 runs into row 3", [0x92, "abcd"], `${" ".repeat(18)}ab\n\ncd\n`, FOUR_ROWS],
  ["one row", [0x20, "one", 0x18], "ne", { rows: 1 }],
  ["one line leaves the second row dark", [0x20, 0xc0, "x", 0x80, "y"], "y\n"],
  ["clear", ["old", 0x04, 0x01, "new"], "new\n"],
  ["home", ["abc", 0x1c, 0x02, "X"], "Xbc\n"],
  ["right to left", [0x85, 0x04, "abc"], "   cba\n"],
  ["shifting on each write", [0x90, 0x07, "abc"], `${" ".repeat(13)}abc\n`],
  ["a shift moves both rows", ["ab", 0xc0, "cd", 0x1c, 0x1c, 0x18], " ab\n cd"],
  ["moving the cursor", ["abc", 0x10, 0x10, "X", 0x14, "Y"], "aXcY\n"],
  ["display off", ["abc", 0x08], "\n"],
  ["display on again", ["abc", 0x08, "d", 0x0c], "abcd\n"],
  ["the character ROM", ["21\xdfC \xee\xe4\xf4\xff\\~"], "21°C ñμΩ█¥→\n"],
])("%s", (_, script, text, size = {}) => {
  const report = runInProcess(withScript({ script }, size));
  expect([report.devices.lcd.text, report.findings]).toEqual([text, []]);
});

test.each([
  [{ powerMs: 14.9 }, 15],
  [{ wakeMs: 4 }, 4.1],
  [{ clearMs: 1.5 }, 1.52],
  [{ byteMs: 0.036 }, 0.037],
])("with %j, what comes too soon is lost", (params, busyMs) => {
  const report = runInProcess(withScript({ ...params, script: ["Hello"] }));
  const [afterMs] = Object.values(params);
  expect(report.findings).toMatchObject([
    { code: "lcd-busy", where: "main.ts:4", evidence: { afterMs, busyMs } },
  ]);
  if (params.byteMs) expect(report.devices.lcd.text).not.toContain("Hello");
});

test("a function set for 8 bits is named as the cause, and no wait is", () => {
  const report = runInProcess(withScript({ script: [0x38, 0x0c, "Hi"] }));
  expect(report.findings).toMatchObject([{ code: "lcd-eight-bit", evidence: { count: 2 } }]);
});

test.each([
  [["Hi"], ["lcd-off"]],
  [["Hi", 0x0c, 0x08], []],
  [[0x40, "\x1f"], []],
])("with the display off at the start, %j has the findings %j", (script, codes) => {
  const { scenario, program } = withScript({ on: 0x08, script });
  expect(codesOf(runInProcess({ scenario: { ...scenario, durationMs: 600 }, program }))).toEqual(
    codes,
  );
});

test("a live run gives the codes, CGRAM and the cursor", async () => {
  const script = [0x48, "\x0a\xff", 0xc1, "\x01A", 0x0d];
  const [{ snapshot }] = await liveAnswers(withScript({ script }), [["advance", { toMs: 50 }]]);
  const { codes, cgram, cursor } = snapshot.displays.lcd;
  expect(snapshot.devices.lcd.text).toBe("\n ①A");
  expect([codes[1].slice(0, 4), cgram.slice(7, 11)]).toEqual([
    [32, 1, 65, 32],
    [0, 0x0a, 0x1f, 0],
  ]);
  expect(cursor).toEqual({ row: 1, column: 3, underline: false, blink: true });
});

const run = async (body, more) =>
  runInProcess(await jobFromSource(asMain(`${DRIVER} ${body}`), { ...settings, ...more }));

test("it outlives a reset, and the start-up sequence mends half a byte", async () => {
  const body = `play([hal.resetCause()]); if (hal.resetCause() === "power-on") { nibble(0, 1); hal.reset(); }`;
  const report = await run(body, { checks: { kept: { at: "30ms", is: "lcd shows power-on" } } });
  expect([report.devices.lcd.text, report.checks.kept.ok, report.findings]).toEqual([
    "software\n",
    true,
    [],
  ]);
});

test.each([
  ["16MHz", []],
  ["100MHz", ["pulse-too-short"]],
])("at %s, two writes in a row give the findings %j", async (clock, codes) => {
  expect(codesOf(await run("", { timing: "realistic", chip: { clock } }))).toEqual(codes);
});

const IN_ISR = 'hal.irq.attach("soft0", () => play([0xc0, "isr"]));';
test.each([
  ['play(["ab"]); hal.irq.pend("soft0"); play(["cd"]);', "ab\nisrcd", ["lcd-shared"]],
  [
    'nibble(4, 0); hal.irq.pend("soft0"); nibble(1, 1); play(["cd"]);',
    expect.anything(),
    ["lcd-shared"],
  ],
  ['play(["ab"]); hal.irq.pend("soft0"); play([0x82, "cd"]);', "abcd\nisr", []],
])("with an ISR that writes, %s shows %j", async (body, text, codes) => {
  const report = await run(`${IN_ISR} ${body}`);
  expect([report.devices.lcd.text, codesOf(report)]).toEqual([text, codes]);
});

const orders = (pins) =>
  pins.length === 1
    ? [pins]
    : pins.flatMap((pin) =>
        orders(pins.filter((each) => each !== pin)).map((rest) => [pin, ...rest]),
      );

test("data pins in a wrong order are named as the cause, and no wait is", () => {
  const codes = orders(lcd.data).map((data) =>
    codesOf(runInProcess(withScript({ script: ["Hello", 0xc0, "21 C", 0x01, "Hi"] }, { data }))),
  );
  // The start-up nibbles have DB6 and DB7 low, so the second order looks right to the LCD.
  expect(codes).toEqual([[], [], ...Array(22).fill(["lcd-data-order"])]);
});

test.each([[[2]], [[0, 2]]])(
  "reversed data pins are named after the short start %j too",
  (start) => {
    const run = (data) => codesOf(runInProcess(withScript({ start, script: ["Hello"] }, { data })));
    expect([run(lcd.data.toReversed()), run(lcd.data)]).toEqual([["lcd-data-order"], []]);
  },
);
