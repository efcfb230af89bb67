import { join } from "node:path";
import { expect, test } from "vitest";
import { expectPassed, marksOf, runScenario } from "../support/chip.js";

const example = (name) => join(import.meta.dirname, "../examples", `${name}.yaml`);

test.each(["panel-load", "race", "sensor", "superloop", "watchdog"])("%s passes", async (name) => {
  expectPassed(await runScenario(example(name)));
});

test("a critical section ends the race", async () => {
  const report = await runScenario(example("race"), ["params.guarded=true"]);
  expect(marksOf(report)).toEqual(["all counted"]);
});
