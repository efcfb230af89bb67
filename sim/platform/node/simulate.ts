import type { Report } from "../../engine/report.js";
import { message } from "../../messages/message.js";
import { flag, list, mapping, optional, section, text, withDefault } from "../../scenario/field.js";
import { explained } from "../../scenario/mistake.js";
import { runOnNewEngine } from "./engine/engine-host.js";
import { loadScenario, scenarioFromObject } from "./load.js";
import { compileFor } from "./toolchain/toolchain.js";

/** What a scenario file holds: `{ firmware: "main.ts", duration: "2s", … }`. */
export interface ScenarioObject {
  /** Required, unless there is an `exercise`. */
  firmware?: string;
  [key: string]: unknown;
}

export interface SimulateOptions {
  /** Values for the firmware's params. Those not named keep the scenario's. */
  params?: Record<string, unknown>;
  /** Any other changes, each as `--set` takes it: "timeline.0.for=900ms". */
  set?: readonly string[];
  /** Where a scenario object's `firmware` path starts, and must stay. The default is the working directory. */
  folder?: string;
  /** One more folder that the scenario and its firmware may name files in, as `--root`. */
  root?: string;
  /** For firmware that you do not trust, as `--sandbox`. */
  sandbox?: boolean;
}

/** Test runners check no types, and a misspelt `sandbox` must not run firmware outside it. */
const OPTIONS = section(message("requests.simulateOptions"), {
  params: optional({ schema: {}, read: (value) => mapping(value, message("nouns.params")) }),
  set: optional(list(text, Number.POSITIVE_INFINITY, message("nouns.changes"))),
  folder: optional(text),
  root: optional(text),
  sandbox: withDefault(flag, false),
});

/**
 * Runs a scenario to its end, as `irqlab run` does, and gives its report. The scenario is a file, a
 * folder, a bundled lab's name, or an object. A failed expectation or a fault is in the report,
 * where `passed` finds it; the promise rejects, with an `InputError`, only for bad input or a limit.
 */
export async function simulate(
  scenario: string | ScenarioObject,
  options: SimulateOptions = {},
): Promise<Report> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const { folder, ...loading } = explained(() => OPTIONS.read(Object.fromEntries(given)));
  const loaded =
    typeof scenario === "string"
      ? loadScenario(scenario, loading)
      : scenarioFromObject(scenario, folder, loading);
  const { program } = await compileFor(loaded, loading.sandbox);
  return runOnNewEngine({ scenario: loaded.scenario, program });
}
