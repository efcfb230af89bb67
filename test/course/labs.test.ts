import { describe, expect, test } from "vitest";
import { listLabs, loadScenario } from "../../sim/platform/node/load.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { withParams } from "../../sim/scenario/format.js";
import { labelledPath, labeller } from "../../sim/scenario/labeller.js";
import { expectPassed, runInProcess, runScenario } from "../support/chip.js";

// Bug labs and handouts' starters fail their checks on purpose, and have tests of their own.
const names = listLabs()
  .filter(({ topic }) => topic !== "bug" && topic !== "handout")
  .flatMap(({ name, others }) => [name, ...others]);

const extremesOf = (control) => control.options ?? [control.min, control.max];

/** Words that Spanish has too, and the names of Node's and Android's own functions and phases. */
const SAME_IN_SPANISH =
  /^(tick|sensor|byte|immediate|io|timeout|nextTick|timers|poll|check|close|microtasks|fahrenheit|temp|\w)( \d+)?$/;

/** What a Spanish page would show of this run just as the program wrote it. */
function unlabelled({ labels, scenario }, { events, queues, marks }) {
  const label = labeller(labels, "es");
  return [
    [Object.keys(events), label.event],
    [Object.keys(queues), label.queue],
    [Object.keys(scenario.devices), label.device],
    [Object.keys(scenario.probes), label.probe],
    [marks.map(({ text }) => text), label.output],
  ].flatMap(([all, shown]) =>
    all.filter((name) => shown(name) === name && !SAME_IN_SPANISH.test(name)),
  );
}

test("the unit's lessons are numbered from 1, and every course lab is one", () => {
  const course = listLabs().filter(({ topic }) => topic === "course");
  const lessons = course.flatMap(({ lessons }) => lessons);
  expect(lessons.map(({ name }) => name).sort()).toEqual(
    names.filter((name) => loadScenario(name).topic === "course").sort(),
  );
  expect(lessons.map(({ number }) => number)).toEqual(lessons.map((_, index) => index + 1));
});

// The guided labs' handouts explain the names as they are, and students rename the parts of "hello".
test("the boiler and the bug labs name their parts and probes in Spanish", () => {
  const missing = listLabs()
    .filter(({ name, topic }) => name === "boiler" || topic === "bug")
    .flatMap(({ name, others }) => [name, ...others])
    .flatMap((name) => unlabelled(loadScenario(name), { events: {}, queues: {}, marks: [] }));
  expect(missing).toEqual([]);
});

describe.each(names)("%s", (name) => {
  const loaded = loadScenario(name);
  const { title, about, topic, controls, allExpectations } = loaded;

  test("is described in English and Spanish", () => {
    const labels = Object.values(controls).map(({ label }) => label);
    const questions = topic === "course" ? [loaded.opening.question] : [];
    for (const words of [title, about, ...questions, ...labels]) {
      expect(words).toEqual({ en: expect.any(String), es: expect.any(String) });
    }
    const label = labeller(loaded.labels, "es");
    for (const check of Object.keys(loaded.scenario.checks)) {
      expect(labelledPath(`checks.${check}`, label)).toMatch(/^checks\.«/);
    }
  });

  test("meets its expectations, and each control's extremes fail no worked result", async () => {
    const { program } = await compileFor(loaded, false);
    const run = (params) => runInProcess({ scenario: withParams(loaded, params), program });
    for (const { params } of allExpectations) expectPassed(run(params));
    for (const [param, control] of Object.entries(controls)) {
      for (const value of extremesOf(control)) {
        const report = run({ [param]: value });
        const { faults, expectations } = report;
        expect(faults, `${param} = ${value}`).toEqual([]);
        // The other labs expect goals, which a bad setting is meant to miss.
        if (topic !== "course") continue;
        expect(unlabelled(loaded, report)).toEqual([]);
        expect(expectations.length).toBeGreaterThan(0);
        expect(
          expectations.filter(({ ok }) => !ok),
          `${param} = ${value}`,
        ).toEqual([]);
      }
    }
  });
});

test.each([
  ["priority", "order=priority", "events.alarm.waitMs.max", 0],
  ["starvation", "remedy=aging", "events.reading.waitMs.max", 50],
  ["looper/not-responding", "doneBy=worker", "frames.notResponding", 0],
  ["sensor-queue/no-queue", "capacity=8", "lost.total", 0],
])("%s with the remedy %s checks that %s is %d", async (lab, remedy, path, expected) => {
  const report = await runScenario(lab, [`params.${remedy}`]);
  expectPassed(report);
  expect(report.expectations).toContainEqual({ path, expected, actual: expected, ok: true });
});
