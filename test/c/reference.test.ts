// The cases that were measured on other emulators, and the examples, with firmware in C.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bursts, watchdog } from "../cases/avr-timing.json";
import { instructions } from "../cases/c-costs/instructions.json";
import { cases } from "../cases/nvic.json";
import { expectPassed, marksOf, markTimesOf, runInProcess, runScenario } from "../support/chip.js";
import { FOLDER, jobFor, programOf, runC, runTexts, scenarioWith } from "./support.js";

const example = (name) => join(import.meta.dirname, "../examples", `${name}.yaml`);
const read = (path) => readFileSync(join(FOLDER, path), "utf8");
const TOLERANCE_MS = 0.3;
const devices = { door: { type: "pulse", pin: "D3" } };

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

describe.each(["realistic", "ideal"])("against two AVR emulators, %s", (timing) => {
  test.each(bursts)("$edges edges every $periodMs ms, $isr, capacity $capacity", async (run) => {
    const { isr, workMs, capacity, measured } = run;
    const step = { at: `${run.firstEdgeMs}ms`, every: `${run.periodMs}ms`, count: run.edges };
    const scenario = scenarioWith({
      timing,
      duration: `${run.runMs}ms`,
      params: { isr, workMs, capacity: capacity ?? 8 },
      devices,
      timeline: [{ ...step, pulse: "door" }],
    });
    const report = runInProcess({
      scenario,
      program: await programOf("../../examples/c/sensor.c", timing),
    });
    const starts = markTimesOf(report);
    expect(starts).toHaveLength(measured.handled);
    expect(report.irqs.D3.lost).toBe(measured.edgesLost);
    expect(report.queues.events.rejected).toBe(measured.rejected);
    expect(report.queues.events.peakDepth).toBe(measured.peakDepth ?? 0);
    starts.forEach((start, index) => {
      expect(Math.abs(start - measured.workStartMs[index])).toBeLessThan(TOLERANCE_MS);
    });
  });
});

test.each(watchdog)("watchdog run $name matches two AVR emulators", async (run) => {
  const report = await runC("avr-watchdog.c", {
    duration: `${run.runMs}ms`,
    params: run,
    devices,
    timeline: run.eventAtMs === null ? [] : [{ at: `${run.eventAtMs}ms`, pulse: "door" }],
  });
  const expected = run.measured.firstResetAtMs;
  expect(report.faults).toEqual([]);
  if (expected === null) expect(report.resets).toEqual([]);
  else expect(Math.abs(report.resets[0].atMs - expected)).toBeLessThan(TOLERANCE_MS);
});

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
