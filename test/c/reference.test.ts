// The cases that were measured on other emulators, and the examples, with firmware in C.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { instructions } from "../cases/c-costs/instructions.json";
import { cases } from "../cases/nvic.json";
import { testAvrBursts, testAvrWatchdog } from "../reference/avr-cases.js";
import { expectPassed, marksOf, runInProcess, runScenario } from "../support/chip.js";
import { FOLDER, jobFor, programOf, runC, runTexts, scenarioWith } from "./support.js";

const example = (name) => join(import.meta.dirname, "../examples", `${name}.yaml`);
const read = (path) => readFileSync(join(FOLDER, path), "utf8");

test.each(["panel-load", "race", "sensor", "watchdog"])("%s passes", async (name) => {
  expectPassed(await runScenario(example(`c/${name}`)));
});

test("a critical section ends the race", async () => {
  const report = await runScenario(example("c/race"), ["params.guarded=true"]);
  expect([marksOf(report), report.findings]).toEqual([["all counted"], []]);
});

test.each([
  ["panel-load", ["duration=2s"]],
  ["sensor", []],
  ["sensor", ["params.isr=heavy"]],
  ["sensor", ["params.capacity=1"]],
  ["watchdog", []],
])("under ideal timing, %s %j has the figures of its TypeScript twin", async (name, set) => {
  const figures = async (file) => {
    const { events, queues, irqs, cpu, watchdog, resets, marks, findings } = await runScenario(
      example(file),
      ["timing=ideal", ...set],
    );
    const all = {
      events,
      queues,
      irqs,
      cpu,
      watchdog,
      resets,
      marks,
      findings: findings.map(({ code }) => code),
    };
    // An event in C always has data.
    return JSON.parse(
      JSON.stringify(all)
        .replaceAll('"data":null', '"data":0')
        .replace(/"[\w-]+\.(c|ts):\d+"/g, '"a line"'),
    );
  };
  expect(await figures(`c/${name}`)).toEqual(await figures(name));
});

test.each(["realistic", "ideal"])("all 72 orderings from QEMU hold, %s", async (timing) => {
  const { scenario, program } = await jobFor("nvic.c", { timing });
  expect(cases).toHaveLength(72);
  for (const { name, lines, main, log } of cases) {
    const report = runInProcess({ scenario: { ...scenario, params: { lines, main } }, program });
    expect(marksOf(report), name).toEqual(log);
  }
});

testAvrBursts(async (settings) => {
  const program = await programOf("../../examples/c/sensor.c", settings.timing);
  return runInProcess({ scenario: scenarioWith(settings), program });
});

testAvrWatchdog((settings) => runC("avr-watchdog.c", settings));

test("each kernel takes within 3 times the instructions of a Cortex-M3", async () => {
  const { marks } = await runTexts({
    "main.c": read("costs.c"),
    "kernels.c": read("../../cases/c-costs/kernels.c"),
  });
  const ratios = marks
    .slice(1)
    .map(({ text, atMs }, index) => [
      text,
      ((atMs - marks[index].atMs) * 16_000) / instructions[text],
    ]);
  expect(ratios.map(([kernel]) => kernel)).toEqual(Object.keys(instructions));
  expect(ratios.filter(([, ratio]) => !(ratio > 1 / 3 && ratio < 3))).toEqual([]);
});

const MANUAL = [
  ...readFileSync("docs/c.md", "utf8").matchAll(/^```c run="(.*): (.*)"\n([^`]*)```/gm),
];

test.each(MANUAL.map((found) => found.slice(1)))(
  "the manual's example has %s: %s",
  async (path, value, text) => {
    expectPassed(
      await runTexts({ "main.c": text }, { expect: { [path]: Number(value) || value } }),
    );
  },
);
