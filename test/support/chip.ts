// Runs firmware on the real engine inside the test's own process, which is quick. Firmware that
// eats memory or never comes back needs `runJob` and its child process instead.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { constants, createContext, runInContext } from "node:vm";
import { expect } from "vitest";
import * as library from "../../firmware/index.js";
import { MEMORY_LIMIT_MB } from "../../hal/mcu/halt.js";
import { passed } from "../../sim/engine/expectations.js";
import { explain } from "../../sim/host/limits.js";
import { modelProblem } from "../../sim/host/model-problem.js";
import { openRealm } from "../../sim/platform/node/engine/realm.js";
import { loadScenario, scenarioFromObject } from "../../sim/platform/node/load.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { compileFirmware, compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { InputError } from "../../sim/problem.js";

const FOLDER = import.meta.dirname;
const engine = openRealm();

let modelRealm = null;
/** The port's `model`, in a second V8 realm where the product has QuickJS. */
export function callModel(json) {
  modelRealm ??= runInContext(
    readFileSync(packagePath("dist", "board.js"), "utf8"),
    createContext(constants.DONT_CONTEXTIFY),
  )({ beat() {} });
  return modelRealm.model(json);
}

/** Runs a job. The report has two hidden properties: `skippedMs`, and the run's `facts` if asked for. */
export function runInProcess({ scenario, program }, { facts = false } = {}) {
  const seen = [];
  const port = {
    poll: () => "",
    send: (json) => seen.push(...JSON.parse(json)),
    beat() {},
    model: callModel,
    memoryBytes: () => 0,
  };
  const job = { kind: "run", scenario, program, facts };
  const { report, skippedMs, limit, modelFailure } = JSON.parse(engine(JSON.stringify(job), port));
  if (modelFailure) throw new InputError(modelProblem(job, modelFailure));
  if (limit) {
    const { code, ...place } = limit;
    throw new InputError({ ...place, ...explain(code, { memoryMb: MEMORY_LIMIT_MB }) });
  }
  return Object.defineProperties(report, {
    facts: { value: seen },
    skippedMs: { value: skippedMs },
  });
}

/** A job from the text of main.ts and a scenario as a file would give it. It lasts 1 s by default. */
export async function jobFromSource(source, settings = {}) {
  const main = join(FOLDER, "main.ts");
  const { scenario } = scenarioFromObject(
    { firmware: "chip.ts", duration: "1s", ...settings },
    FOLDER,
  );
  const overlay = { [main]: source };
  const { program } = await compileFirmware({ main, timing: scenario.timing, overlay });
  return { scenario, program };
}

/** Makes `body` the body of `main(hal, params)`, starting on line 1, with the library in scope. */
export function asMain(body) {
  const used = Object.keys(library).filter((name) => body.includes(name));
  return `import { ${used} } from "irqlab"; export default function main(hal, params) { ${body}\n}`;
}

export async function runMain(body, settings = {}, options = {}) {
  return runInProcess(await jobFromSource(asMain(body), settings), options);
}

/** Runs a scenario file or a bundled lab, with overrides as `--set` takes them. */
export async function runScenario(fileOrLab, set = [], options = {}) {
  const loaded = loadScenario(fileOrLab, { set });
  const { program } = await compileFor(loaded, false);
  return runInProcess({ scenario: loaded.scenario, program }, options);
}

export const marksOf = (report) => report.marks.map(({ text }) => text);
export const markTimesOf = (report) => report.marks.map(({ atMs }) => atMs);

/** Asserts that the run had expectations, met them all, and had no fault that they do not name. */
export function expectPassed(report) {
  expect(report.expectations.length).toBeGreaterThan(0);
  expect(report.expectations.filter(({ ok }) => !ok)).toEqual([]);
  expect(passed(report), JSON.stringify(report.faults)).toBe(true);
}
