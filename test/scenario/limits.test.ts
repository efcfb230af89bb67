import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkLimitsEarly } from "../../sim/scenario/early-limits.js";
import { LIMITS } from "../../sim/scenario/limits.js";
import { errorText, read } from "./reading.js";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const leds = (count) =>
  `devices:\n${lines(count, (index) => `  l${index}: { type: led, pin: D1 }`)}`;
const aliases = (count) => `params:\n  a: &a 1\n  b:\n${lines(count, () => "  - *a")}`;

const grouped = (count) => count.toLocaleString("en-US");

test("a scenario at each limit is read, and one past it is refused", () => {
  expect(Object.keys(read(leds(LIMITS.devices)).devices)).toHaveLength(LIMITS.devices);
  expect(errorText(leds(LIMITS.devices + 1))).toMatch("101 devices are over the limit of 100");
  expect(read(aliases(LIMITS.aliases)).params.b).toHaveLength(LIMITS.aliases);
  expect(errorText(aliases(LIMITS.aliases + 1))).toMatch("more aliases than the limit of 1,000");
  expect(read("duration: 168h").durationMs).toBe(LIMITS.durationMs);
  expect(errorText("duration: 169h")).toMatch("169h is over the limit of 168h");
});

test("too many steps, and too large a file, are refused", () => {
  const steps = `timeline:\n${lines(LIMITS.steps + 1, () => "  - { at: 0, reset: external }")}`;
  expect(errorText(steps)).toMatch(`limit of ${grouped(LIMITS.steps)}`);
  expect(errorText("#".repeat(LIMITS.fileBytes))).toMatch("size limit of 4 MB");
});

test.each([
  ["lists", (index) => `[${Array(9).fill(`*a${index}`)}]`],
  ["merges", (index) => `{ <<: [${Array(9).fill(`*a${index}`)}] }`],
])("aliases that multiply through %s are refused", (_, level) => {
  const levels = lines(20, (index) => `  a${index + 1}: &a${index + 1} ${level(index)}`);
  expect(errorText(`params:\n  a0: &a0 { x: 1 }\n${levels}`)).toMatch(
    /^s.yaml:\d+: .*alias.*limit/i,
  );
  expect(errorText(`params:\n  a0: &a0 {}\n${levels}`)).toMatch(/^s.yaml:\d+: .*alias.*limit/i);
});

test("endless nesting is refused", () => {
  expect(errorText(`params: ${"[".repeat(20_000)}${"]".repeat(20_000)}`)).toMatch(
    "limit of 32 levels",
  );
  expect(errorText("params: &self { a: *self }")).toMatch("contains itself");
});

test("the manual states each limit", () => {
  const manual = readFileSync("docs/scenarios.md", "utf8").split("## Limits")[1];
  const { fileBytes, durationMs, ...counts } = LIMITS;
  for (const limit of [
    `${fileBytes / 2 ** 20} MB`,
    `${durationMs / 3.6e6} h`,
    ...Object.values(counts).map(grouped),
  ]) {
    expect(manual).toContain(`| ${limit} `);
  }
});

test("far too many devices are refused unparsed, in YAML and JSON, but params may look like them", () => {
  const many = Array.from({ length: 6000 }, () => ({ type: "led", pin: "D1" }));
  const unparsed = /^s.yaml: 6,000 devices are over the limit of 100/;
  expect(errorText(leds(6000))).toMatch(unparsed);
  expect(errorText(JSON.stringify({ devices: { ...many } }))).toMatch(unparsed);
  expect(read(`${leds(1)}\nparams: { parts: ${JSON.stringify(many)} }`).params.parts).toEqual(many);
});

test.each([
  ["a list", `[${"1,".repeat(999_000)}]`],
  ["keys", `\n${lines(LIMITS.values, (index) => `    k${index}:`)}`],
  ["brackets", "[".repeat(2_000_000)],
  ["stray commas", `[${",".repeat(2_000_000)}]`],
  ["stray brackets", "]".repeat(2_000_000)],
])("too many values are refused before parsing: %s", (_, value) => {
  // The parser would stop at the tab.
  expect(errorText(`\tseed: 1\nparams:\n  a: ${value}`)).toMatch(/^s.yaml:\d+: .*300,000 values/);
});

test("too many lines are refused before parsing", () => {
  expect(errorText("\n".repeat(4_000_000))).toMatch("limit of 500,000 lines");
});

test.each([
  ["in braces", "  - { at: 1s, set: temp, celsius: 21, over: 1s }"],
  ["on lines", "  - at: 1s\n    set: temp\n    celsius: 21\n    over: 1s"],
])("the longest saved run is within the limits, with its keys %s", (_, step) => {
  expect(() => checkLimitsEarly(`timeline:\n${lines(LIMITS.steps, () => step)}`)).not.toThrow();
});
