import { describe, expect, test } from "vitest";
import { compileFirmware } from "../../sim/compiler/compile.js";
import { listLabs } from "../../sim/scenario/labs.js";
import { loadScenario } from "../../sim/scenario/load.js";
import { expectPassed, runInProcess } from "../support/chip.js";

// Bug labs and handouts' starters fail their checks on purpose, and have tests of their own.
const names = listLabs()
  .filter(({ topic }) => topic !== "bug" && topic !== "handout")
  .flatMap(({ name, others }) => [name, ...others]);

const extremesOf = (control) => control.options ?? [control.min, control.max];

describe.each(names)("%s", (name) => {
  const { title, about, controls, firmware, scenario } = loadScenario(name);

  test("is described in English and Spanish", () => {
    const labels = Object.values(controls).map(({ label }) => label);
    for (const words of [title, about, ...labels]) {
      expect(words).toEqual({ en: expect.any(String), es: expect.any(String) });
    }
  });

  test("meets its expectations, and has no fault at any control's extremes", async () => {
    const { program } = await compileFirmware({ main: firmware, timing: scenario.timing });
    expectPassed(runInProcess({ scenario, program }));
    for (const [param, control] of Object.entries(controls)) {
      for (const value of extremesOf(control)) {
        const varied = { ...scenario, params: { ...scenario.params, [param]: value } };
        const { faults } = runInProcess({ scenario: varied, program });
        expect(faults, `${param} = ${value}`).toEqual([]);
      }
    }
  });
});
