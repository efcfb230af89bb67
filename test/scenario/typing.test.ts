// Files as people really type and save them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadScenario, parseScenario } from "../../sim/platform/node/load.js";
import { errorOf, errorText, read, withStep } from "./reading.js";

const clean = readFileSync("test/scenario/full.yaml", "utf8");
const folder = mkdtempSync(join(tmpdir(), "irqlab-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["decomposed accents", (text) => text.normalize("NFD")],
  ["one name in both forms", (text) => text.replace("botón", "botón".normalize("NFD"))],
  ["capitals in types", (text) => text.replace(/type: \w+/g, (each) => each.toUpperCase())],
  ["small letters in pins", (text) => text.replace(/\b[DA]\d\b/g, (pin) => pin.toLowerCase())],
  ["capitals in units", (text) => text.replace(/\d(us|ms|s|MHz)\b/g, (each) => each.toUpperCase())],
  [
    "capitals in keys",
    (text) => text.replace(/\b(at|press|hold|devices|max|expect):/g, (key) => key.toUpperCase()),
  ],
  [
    "capitals in keywords",
    (text) =>
      text.replace(/forever|poisson|avr|realistic|irq:tick|change|true/g, (word) =>
        word.toUpperCase(),
      ),
  ],
  ["a decimal comma", (text) => text.replace("0.9s", "0,9 s")],
  ["a quoted decimal comma in braces", (text) => text.replace("0.25s", '"0,25 s"')],
  ["the micro sign", (text) => text.replace("500us", "500 \u00b5s")],
  ["the Greek mu", (text) => text.replace("500us", "500\u03bcs")],
  ["a no-break space before a unit", (text) => text.replace("0.9s", "0.9\u00a0s")],
  ["numbers in quotes", (text) => text.replace(/(seed|count|raised): (\d+)/g, '$1: "$2"')],
  ["degrees", (text) => text.replace("21.5", "21.5 °C").replace("to: 31", "to: 31ºC")],
  ["yes and no", (text) => text.replace("true", "yes").replace("false", "No")],
  ["tabs after a line", (text) => text.replaceAll("\n", "\t\n")],
])("the result is the same with %s", (_, retype) => {
  expect(retype(clean)).not.toBe(clean);
  expect(parseScenario(retype(clean), "s.yaml").scenario).toEqual(
    parseScenario(clean, "s.yaml").scenario,
  );
});

test.each([
  ["1.1s", 1100],
  ["0,001 s", 1],
  ["0,900 s", 900],
  ["1000,500 ms", 1000.5],
  [".5 min", 30_000],
  ["24 h", 86_400_000],
  ["1e3us", 1],
])("%s is exactly %d ms", (written, ms) => {
  expect(read(`duration: ${written}`).durationMs).toBe(ms);
});

test("a decimal comma makes a number of a param or an expected value, but not of text", () => {
  expect(read("expect:\n  cpu.isr: 0,5\n  marks.0.text: 0,5").expect).toEqual({
    "cpu.isr": 0.5,
    "marks.0.text": "0,5",
  });
  expect(read('params:\n  gain: 0,5\n  label: "0,5"\n  list: [1,5]').params).toEqual({
    gain: 0.5,
    label: "0,5",
    list: [1, 5],
  });
});

test.each([
  [withStep("{ at: 0,9 s, press: up }"), /^s.yaml:2: .*comma.*\n {2}Did you mean 0.9 s\?$/],
  [withStep("{ press: up, at: 1,5ms}"), /^s.yaml:2: .*comma.*\n {2}Did you mean 1.5ms\?$/],
  [withStep("{ at: 1,000 ms, press: up }"), /Did you mean 1000 ms or 1.000 ms\?$/],
  ["params: { a: 0,5, b: 1,5 }", /^s.yaml:1: .*\n {2}Did you mean 0.5\?$/],
  ["\nduration: 1,000 ms", /^s.yaml:2: .*ambiguous.*\n {2}Did you mean 1000 ms or 1.000 ms\?$/],
  ["params:\n  count: 2,500", /^s.yaml:2: .*ambiguous/],
  [withStep("{ at: 100, press: up }"), /^s.yaml:2: .*100 has no unit.\n {2}Did you mean 100ms/],
  ["duration: 5 seg", /"seg" is not a unit of time.\n {2}Did you mean 5s\?/],
  ["duration: 5m", /The units are us, ms, s, min, h/],
  ["devices:\n\tup: { type: button, pin: D2 }", /^s.yaml:2: .*a tab.*\n {2}Did you mean/],
  ["chip:\n  clock: 1MHz\n\twatchdog: avr", /^s.yaml:3: .*a tab/],
  ["timeline:\n\t- { at: 0, reset: external }", /^s.yaml:2: .*a tab/],
  ["chip:\n\u00a0\u00a0clock: 1MHz", /^s.yaml:2: .*no-break space/],
  ["seed: 1\r\nduraton: 5s", /^s.yaml:2: .*\n {2}Did you mean "duration"\?$/],
  ["duración: 5s", /Did you mean "duration"/],
  ["devices:\n  up: { tpye: button, pin: D2 }", /^s.yaml:2: .*\n {2}Did you mean "type"/],
  ["devices:\n  up: { type: buton, pin: D2 }", /^s.yaml:2: .*\n {2}Did you mean "button"/],
  ["devices:\n  up:\n    type: button\n    pin: D2\n    bonce: 1ms", /^s.yaml:5: .*\n.*"bounce"/],
  [withStep("{ at: 0, pres: up }"), /^s.yaml:2: .*\n {2}Did you mean "press"\?$/],
  [withStep("{ at: 0, pulse: dor }"), /^s.yaml:2: .*no device "dor".\n {2}Did you mean "door"/],
  [withStep("{ at: 0, press: UP }"), /Did you mean "up"/],
  [withStep("{ at: 0, press: “up” }"), /Did you mean "up"/],
  [withStep("{ at:1s, press: up }"), /Did you mean "at: 1s"/],
  [withStep("{ at: 1s, press: up"), /^s.yaml:2: A closing } is missing/],
  ["params: { workMs:25 }", /^s.yaml:1: .*no value.\n {2}Did you mean "workMs: 25"/],
  ["title: { en: Press, then wait }", /"then wait" is a key with no value.\n.*quotes/],
  ["seed:\u00a01", /^s.yaml:1: .*no-break space/],
  ["params: { a:\u00a01 }", /^s.yaml:1: .*no-break space/],
  ["timeline:\n-\u00a0{ at: 0, reset: external }", /^s.yaml:2: .*no-break space/],
  ["```yaml\nseed: 1", /^s.yaml:1: .*code fence/],
  ["seed: 1\n// a note", /^s.yaml:2: .*no \/\/ comments/],
  ["seed: 1\nseed: 2", /^s.yaml:2: "seed" is given twice/],
  ["seed: 1\nSeed: 2", /^s.yaml:2: .*"seed" is given twice/],
  ["seed: 1\n---\nseed: 2", /^s.yaml:2: A file holds one scenario/],
  ["seed: 1\nduration = 5s", /^s.yaml:2: .*colon.*\n {2}Did you mean "duration: 5s"/],
  ["duration:5s\nseed: 1", /^s.yaml:1: .*colon.*\n {2}Did you mean "duration: 5s"/],
  [withStep("at:1s\n    press: up"), /^s.yaml:2: .*colon.*\n {2}Did you mean "- at: 1s"/],
  ["timeline:\n  -{ at: 0, reset: external }", /^s.yaml:2: A list item.*\n.*"- { at: 0/],
  ["timeline:\n  – { at: 0, reset: external }", /^s.yaml:2: A list item.*\n.*"- { at: 0/],
  ["devices:\n  up: { type: pushbutton, pin: D2 }", /Did you mean "button"/],
  [withStep("{ at: 0, set: smoke, to: sí }"), /^s.yaml:2: .*Expected true, false or a number/],
  ["duration: 1000h", /1000h is over the limit of 168h/],
  ["expect:\n  lost.total: <= 5", /^s.yaml:2: .*\n {2}Did you mean { max: 5 }/],
  ["expect:\n  resets:\n    count: 1", /^s.yaml:2: .*\n {2}Did you mean "resets.count"/],
  ["expect:\n  irqs:\n    D2: { lost: 0 }", /^s.yaml:2: .*\n {2}Did you mean "irqs.D2.…"/],
  ["title: Lab 1: buttons", /^s.yaml:1: This is not valid YAML.*\n.*in quotes/],
])("%j gets its line, cause and remedy", (body, message) => {
  expect(errorText(body)).toMatch(message);
});

test("files are found with spaces, and with accents in either form", () => {
  writeFileSync(join(folder, "mi práctica.ts".normalize("NFD")), "");
  writeFileSync(
    join(folder, "sesión 1.yaml".normalize("NFD")),
    "\uFEFFfirmware: .\\mi práctica.ts",
  );
  const { firmware } = loadScenario(join(folder, "sesión 1.yaml"));
  expect(readFileSync(firmware, "utf8")).toBe("");
});

test.each(["latin1", "utf16le"])("a file saved as %s is told to be saved as UTF-8", (encoding) => {
  const file = join(folder, `${encoding}.yaml`);
  writeFileSync(file, clean, encoding);
  expect(errorOf(() => loadScenario(file))).toMatch(/yaml:\d+: The file is not UTF-8/);
});

test("a file that is not there gets the nearest that is", () => {
  const errorFor = (name, ...set) => errorOf(() => loadScenario(name, { set }));
  expect(errorFor("test/scenario/ful.yaml")).toMatch(/Did you mean ".*full.yaml"/);
  expect(errorFor("test/scenario/full.ts")).toMatch("This is firmware, not a scenario");
  expect(errorFor("test/scenario")).toMatch("folder with a scenario.yaml");
  expect(errorFor("test/scenario/full.yaml", "firmware=fll.ts")).toMatch('Did you mean "full.ts"');
});
