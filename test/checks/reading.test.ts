// `checks` and `deadlines` as people type them.
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { disk } from "../../sim/platform/node/disk.js";
import { parseScenario } from "../../sim/platform/node/load.js";
import { scenarioSchema } from "../../sim/scenario/format.js";
import { rewire } from "../../sim/scenario/rewire.js";
import { writeScenario } from "../../sim/scenario/write.js";
import { DEVICES, errorText, load, read } from "../scenario/reading.js";

const ODD = `${DEVICES}  not ready: { type: led, pin: D10 }\n  room.1: { type: temperature, pin: A1 }\n`;
/** The check is on line 2. */
const withCheck = (check) => `checks:\n  c: ${check}\n${ODD}`;
const conditionOf = (typed) => read(withCheck(`\n    never: ${typed}`)).checks.c.condition;

const siren = { kind: "active", device: "siren", word: "on" };
const up = { kind: "active", device: "up", word: "pressed" };
const warm = { kind: "value", device: "temp", value: "celsius", comparison: ">=", threshold: 21.5 };
const both = { kind: "all", of: [siren, up] };

test.each([
  ["siren", siren],
  ["[siren]", siren],
  ["NOT  siren", { kind: "not", of: siren }],
  ["not not siren", siren],
  ["[siren, up]", both],
  ["not [siren, up]", { kind: "not", of: both }],
  ["{ not: [siren, up] }", { kind: "not", of: both }],
  ["temp.celsius >= 21.5", warm],
  ["temp.Celsius≥21,5 °C", warm],
  ["not temp.celsius >= 21.5", { kind: "not", of: warm }],
  ["room.1.celsius == -4", { ...warm, device: "room.1", comparison: "=", threshold: -4 }],
  ["not ready", { ...siren, device: "not ready" }],
  ["not not ready", { kind: "not", of: { ...siren, device: "not ready" } }],
])("the condition %s", (typed, condition) => {
  expect(conditionOf(typed)).toEqual(condition);
});

test.each([
  ["{ never: sirn }", /checks.c.never: There is no device "sirn".\n.*Did you mean "siren"/],
  ["{ never: [up, not sirn] }", /never.1: There is no device "sirn"/],
  ["{ never: tmp.celsius > 3 }", /no device "tmp".\n.*"temp"/],
  ["{ never: temp.celcius > 3 }", /no value "celcius".\n.*Did you mean "celsius"/],
  ["{ never: temp > 3 }", /is not a number.\n.*temp.celsius > 10/],
  ["{ never: temp.celsius }", /is not a condition.\n.*temp.celsius > 10/],
  ["{ never: siren.volts > 3 }", /no value "volts".\n.*"not siren"/],
  ["{ never: temp.celsius => 3 }", /not a comparison.\n.*>=/],
  ["{ never: temp.celsius != 3 }", /Write "not temp.celsius = 3"/],
  ["{ never: temp.celsius > hot }", /Expected a number in °C, but found "hot"/],
  ["{ never: siren and up }", /go in a list/],
  ["{ never: temp.celsius > 3 or up }", /has no "or".\n.*not first, not second/],
  ["{ never: no siren }", /Did you mean "not siren"/],
  ["{ never: siren is on }", /is not a condition.\n.*"not siren"/],
  ["{ never: { siren: true } }", /Write "siren" if it is active/],
  ["{ never: siren shows 4 }", /shows no text/],
  ["{ never: pc shows hello }", /serial: { lines/],
  ["{ never: [] }", /has no condition/],
  ["{ never: }", /Expected a condition, but found nothing/],
  ["{ nevr: up }", /"nevr" is not a key of a check.\n.*"never"/],
  ["{ never: up, always: up }", /do not go in one check/],
  ["{ never: up, within: 1s }", /"within" is not a key of a check with "never"/],
  ["{ never: up, from: 2s, to: 1s }", /checks.c.to: .*\n.*later than "from"/],
  ["{ never: up, for: 1s, to: 1s }", /could never fail/],
  ["{ never: up, for: 20 }", /20 has no unit/],
  ["{ at: 1s }", /"is" is missing.*\n.*is: \[red, not green\]/],
  ["{ when: up, then: siren }", /"within" is missing/],
  ["{ then: siren, within: 1s }", /needs "never", "always", "at" or "when"/],
  ["never up", /Expected a check/],
])("%s is refused on its line", (check, message) => {
  expect(errorText(withCheck(check))).toMatch(/^s.yaml:2:/);
  expect(errorText(withCheck(check))).toMatch(message);
});

test.each([
  ["deadlines: { irq:tik: 1ms }", /no interrupt line "tik".\n.*"tick"/],
  ["deadlines: { irq: tick }", /"irq:tick: 100us"/],
  ["deadlines: { sample: 20 }", /20 has no unit/],
  ["deadlines: { irq:tick: 1ms, IRQ:Tick: 2ms }", /given twice/],
  ["expect: { checks.saf.ok: true }\nchecks: { safe: { never: up } }", /no check "saf".\n.*"safe"/],
  ["expect: { deadlines.sample.missed: 0 }", /no deadline "sample".\n.*under "deadlines"/],
  ["expect: { resets.count: { lines: [a] } }", /is not text/],
  ['expect: { serial: { lines: ["a\\n"] } }', /no line break/],
  ["expect: { serial: { lines: [] } }", /could never fail/],
  [`checks: { c: { never: [${Array(2001).fill("up")}] } }`, /over the limit of 2,000/],
])("entry %# is refused", (body, message) => {
  expect(errorText(`${body}\n${DEVICES}`)).toMatch(/^s.yaml:1:/);
  expect(errorText(`${body}\n${DEVICES}`)).toMatch(message);
});

const EVERY_FORM = `checks:
  a: { never: [siren, { not: [up, not smoke] }], for: 1.5ms }
  b: { always: room.1.celsius < 30.25, from: 1s, to: 2min }
  c: { at: 0, is: not not ready }
  d: { when: up, then: [siren, smoke.percent >= 5], within: 100us, to: 3s }
deadlines: { sample: 20ms, irq:tick: 100us }
expect:
  checks.d.ok: true
  serial: { lines: [38.1 cm/s, 7] }
${ODD}`;

test("every form is written so that it reads back, and the schema knows it", () => {
  const loaded = load(EVERY_FORM);
  const text = writeScenario(loaded.scenario, { firmware: "main.ts", controls: {} }, "");
  expect(parseScenario(text, "s.yaml").scenario).toEqual(loaded.scenario);
  const validate = new Ajv({ allowUnionTypes: true }).compile(scenarioSchema());
  expect(validate(parse(loaded.text)), JSON.stringify(validate.errors)).toBe(true);
  for (const wrong of [
    "{ nevr: up }",
    "{ at: 1s }",
    "{ never: [] }",
    "{ never: up, within: 1s }",
  ]) {
    expect(validate(parse(load(EVERY_FORM).text.replace(/c: .*/, `c: ${wrong}`))), wrong).toBe(
      false,
    );
  }
});

test("--set reaches into a check and a deadline", () => {
  const { checks, deadlines } = read(EVERY_FORM, "checks.d.within=2s", "deadlines.irq:tick=1ms");
  expect([checks.d.withinMs, deadlines]).toEqual([2000, { sample: 20, "irq:tick": 1 }]);
  expect(errorText(withCheck("{ never: up }").replace("c:", "safe:"), "checks.saf.for=1s")).toMatch(
    /no check "saf".\n.*"safe"/,
  );
});

test("a device that is removed takes its checks along, and what expects them", () => {
  const { scenario } = parseScenario(rewire(disk, load(EVERY_FORM), { up: null }), "s.yaml");
  expect(Object.keys({ ...scenario.checks, ...scenario.expect })).toEqual(["b", "c", "serial"]);
});
