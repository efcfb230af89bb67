import { describe, expect, test } from "vitest";
import { listLabs, loadScenario } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { withParams } from "../../sim/scenario/format.js";
import { expectPassed, runInProcess, runScenario } from "../support/chip.js";

// Bug labs and handouts' starters fail their checks on purpose, and have tests of their own.
const names = listLabs()
  .filter(({ topic }) => topic !== "bug" && topic !== "handout")
  .flatMap(({ name, others }) => [name, ...others]);

const extremesOf = (control) => control.options ?? [control.min, control.max];

describe.each(names)("%s", (name) => {
  const loaded = loadScenario(name);
  const { title, about, topic, controls, firmware, scenario, allExpectations } = loaded;

  test("is described in English and Spanish", () => {
    const labels = Object.values(controls).map(({ label }) => label);
    for (const words of [title, about, ...labels]) {
      expect(words).toEqual({ en: expect.any(String), es: expect.any(String) });
    }
  });

  test("meets its expectations, and each control's extremes fail no worked result", async () => {
    const { program } = await compileFirmware({ main: firmware, timing: scenario.timing });
    const run = (params) => runInProcess({ scenario: withParams(loaded, params), program });
    for (const { params } of allExpectations) expectPassed(run(params));
    for (const [param, control] of Object.entries(controls)) {
      for (const value of extremesOf(control)) {
        const { faults, expectations } = run({ [param]: value });
        expect(faults, `${param} = ${value}`).toEqual([]);
        // The other labs expect goals, which a bad setting is meant to miss.
        if (topic !== "course") continue;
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
