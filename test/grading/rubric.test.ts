import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadRubric } from "../../sim/grading/rubric.js";
import { disk } from "../../sim/platform/node/disk.js";
import { readReportPath } from "../../sim/scenario/report-path.js";
import { runScenario } from "../support/chip.js";
import { folderWith } from "../support/server.js";
import { RUBRIC } from "./class.js";

const load = (text, others = {}) =>
  loadRubric(disk, join(folderWith({ "r.yaml": text, ...others }), "r.yaml"));
const entry = (keys) => `scenario: hello\nscenarios:\n  - title: One\n    ${keys}\n`;

test("a rubric as people type it is the same as a clean one", () => {
  const typed = `\uFEFF${RUBRIC.replace("weight: 3", 'Weight: "3,0"').replace("seeds: 2", "SEEDS: [1, 2, 2]")}`;
  const withoutPaths = (rubric) => JSON.stringify(rubric).replace(/"(file|folder)":".*?"/g, "");
  expect(withoutPaths(load(typed.replaceAll("\n", "\r\n")))).toBe(withoutPaths(load(RUBRIC)));
  expect(load(RUBRIC).criteria.map(({ weight, seeds }) => [weight, seeds])).toEqual([
    [3, [1, 2]],
    [1, [1, 2]],
  ]);
});

test("a scenario file needs no firmware beside it, and set and expect change it", () => {
  const { criteria } = load(
    `expect: { resets.count: 0, lost.latch: 0 }
scenario: cases\\one.yaml
scenarios:
  - { title: Own, set: { duration: 2s, params.size: 4 } }
  - { title: Replaced, expect: { resets.count: 1 } }`,
    { "cases/one.yaml": "firmware: main.ts\nduration: 1s\nexpect: { cpu.sleep: { min: 0.5 } }" },
  );
  expect(
    criteria.map(({ scenario: { durationMs, params, expect } }) => [durationMs, params, expect]),
  ).toEqual([
    [2000, { size: 4 }, { "resets.count": 0, "lost.latch": 0, "cpu.sleep": { min: 0.5 } }],
    [1000, {}, { "resets.count": 1, "lost.latch": 0 }],
  ]);
});

test.each([
  [entry("wieght: 2"), /r\.yaml:4: .*\n.*Did you mean "weight"/],
  [entry("weight: 0"), /r\.yaml:4: .*over 0/],
  [entry("seeds: 0"), /r\.yaml:4: /],
  [entry("expect: {}"), /r\.yaml:3: .*any firmware would pass/],
  [entry("expect: { resest.count: 0 }"), /r\.yaml:4: .*\n.*Did you mean "resets"/],
  [
    entry("set:\n      seed: 2\n      duration: soon"),
    /r\.yaml:6: scenarios\.0\.set\.duration: (?!--set)/,
  ],
  [
    entry(
      `set:\n      timeline:\n${"        - { at: 1ms, reset: true }\n".repeat(2)}        - { at: 1234, reset: true }`,
    ),
    /r\.yaml:8: scenarios\.0\.set\.timeline\.2\.at: 1234 has no unit/,
  ],
  [
    entry("set:\n      seed: 2\n      timeline.9.at: 1s"),
    /r\.yaml:6: [\w.]+: timeline has no item "9"/,
  ],
  [entry("set:\n      seed: 2\n      a..b: 1"), /r\.yaml:6: [\w.]+: This is not a path/],
  [RUBRIC.replace("responseMs.max", "responseMs.mx"), /r\.yaml:13: .*no "mx"/],
  [
    RUBRIC.replace("ring.responseMs", "ring.responsMs"),
    /r\.yaml:13: .*\n.*Did you mean "responseMs"/,
  ],
  [RUBRIC.replace("probes.ring", "probes.rign"), /r\.yaml:13: .*\n.*Did you mean "ring"/],
  [entry("expect: { devices.nothing.active: true }"), /r\.yaml:4: .*devices have no "nothing"/],
  [entry("expect: { watchdog.feedsFromIsrs: 0 }"), /Did you mean "feedsFromIsr"/],
  [entry("expect: { irqs.D99.lost: 0 }"), /"irqs" has no "D99"/],
  [entry("expect: { events.a.b.waitMs.maximum: 0 }"), /"events.a.b.waitMs" has no "maximum"/],
  [entry("expect: { maskedMs: { max: 1 } }"), /not a single value.*\n.*count, min/],
  [entry("expect: { resets: 0 }"), /is a list.*\n.*resets.count/],
  [entry("expect: { resets.cause: watchdog }"), /is a list.*\n.*resets.0/],
  [entry("expect: { cpu.isr.max: 1 }"), /"cpu.isr" is a single value/],
  [entry("scenario: missing.yaml"), /r\.yaml:4: .*no such scenario/],
  [entry("scenario: helo"), /r\.yaml:4: .*\n.*Did you mean "hello"/],
  [RUBRIC.replace("pin: D9", "pin: D99"), /r\.yaml:7: /],
  ["version: 2\nmarks: []", /r\.yaml:1: .*rubric is in version 2/],
  ["scenarios: []", /nothing to grade/],
  ["", /"scenarios" is missing/],
  ["firmware: main.ts\ndevices: {}", /a scenario, not a rubric/],
])("%j is refused", (text, message) => {
  expect(() => load(text)).toThrow(message);
});

test("it warns of what firmware can forge, and of nothing else", () => {
  expect(load(RUBRIC).warnings).toEqual([]);
  const { warnings } = load(
    entry(`set: { timeline: [{ at: 1s, stall: press, for: 1s }, { at: 1s, stall: main, for: 1s }] }
    expect: { queues.events.dropped: 0, lost.total: 0, lost.latch: 0, marks.count: 1, resets.count: 0 }`),
  );
  expect(warnings).toMatchObject([
    {
      line: 3,
      cause: expect.stringMatching(
        /: queues.events.dropped, lost.total, marks.count, stall: press\.$/,
      ),
    },
  ]);
});

test("the manual's rubric loads, with no warning", () => {
  const [, example] = readFileSync("docs/grading.md", "utf8").match(/```yaml\n(.*?)```/s);
  expect(load(example)).toMatchObject({
    warnings: [],
    criteria: [{ weight: 3 }, { seeds: [7] }, {}],
  });
});

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path.join(".")];
  return Object.entries(value).flatMap(([key, each]) => pathsIn(each, [...path, key]));
}

test.each(["test/examples/watchdog.yaml", "boiler", "own-queue"])(
  "every path in the report of %s can be expected",
  async (scenario) => {
    const { expectations: _, ...report } = await runScenario(scenario, ["duration=2s"]);
    const paths = pathsIn(report);
    expect(paths.length).toBeGreaterThan(50);
    expect(paths.map((path) => readReportPath(path).path)).toEqual(paths);
  },
);

test("a rubric's scenario may name a firmware outside its folder, which is never run", () => {
  const files = { "cases/one.yaml": "firmware: ../solution/main.ts\nexpect: { resets.count: 0 }" };
  expect(load(entry("scenario: cases/one.yaml"), files).criteria).toHaveLength(1);
});
