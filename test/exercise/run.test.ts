import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { solve } from "../../sim/engine/exercise/solve.js";
import { passed } from "../../sim/engine/expectations.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { runInProcess } from "../support/chip.js";
import { evaluate } from "./naive.js";
import { exerciseOf, randomExercise } from "./random.js";

const EXAMPLES = packagePath("test/examples/exercises");

test.each(readdirSync(EXAMPLES))("the example %s meets its expectations", async (name) => {
  const loaded = loadScenario(`${EXAMPLES}/${name}`);
  const { program } = await compileFor(loaded, false);
  const report = runInProcess({ scenario: loaded.scenario, program });
  expect(report.expectations.length).toBeGreaterThan(0);
  expect(report.expectations.filter(({ ok }) => !ok)).toEqual([]);
  expect(passed(report)).toBe(true);
});

test("the chip sleeps between steps, so its load is that of the handlers", async () => {
  const loaded = loadScenario("boiler-trace");
  const { program } = await compileFor(loaded, false);
  const { cpu, durationMs, findings } = runInProcess({ scenario: loaded.scenario, program });
  expect(cpu.main * durationMs).toBeCloseTo(6 * 20);
  expect(findings).toEqual([]);
});

test("random exercises agree with a naive evaluator", () => {
  for (let seed = 0; seed < 400; seed++) {
    const written = randomExercise(seed);
    const report = solve(exerciseOf(written)).report(written.steps ? "steps" : "arrivals");
    expect(report, JSON.stringify(written)).toEqual(evaluate(written));
  }
});
