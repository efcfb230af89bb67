// Compiled firmware against a rubric's criteria. The runs take place in the sandbox, and their
// reports are judged out here, so that several criteria can share one.

import { passed } from "../engine/expectations.js";
import type { Program } from "../engine/program.js";
import type { Report } from "../engine/report.js";
import type { Scenario, Timing } from "../engine/scenario.js";
import type { Job } from "../engine/simulation.js";
import type { EngineHost } from "../host/engine-host.js";
import { runJob } from "../host/run.js";
import { message } from "../messages/message.js";
import { InputError, type Problem, toProblem } from "../problem.js";
import { type Explored, type ExploreLimits, exploreEntry } from "./explore-entry.js";
import type { Criterion } from "./rubric-entry.js";
import { ownReport, sharedScenarios } from "./shared-runs.js";

type Run = { report: Report } | { problems: Problem[] };
type Runner = (scenario: Scenario) => Promise<Run>;

/** The run with the first seed or timing that fails, or else with the last seed. */
export type Result = Run & {
  criterion: Criterion;
  met: boolean;
  seed: number;
  /** As in a report, but of every seed that ran. */
  selfReported: string[];
  /** If the criterion asks for it, and holds with every seed. */
  explored?: Explored;
};

/** That of the result's report. */
export const scenarioOf = ({ criterion, seed, explored }: Result): Scenario =>
  explored?.moved?.scenario ?? { ...criterion.scenario, seed };

export async function judgeAll(
  criteria: readonly Criterion[],
  programs: Map<Timing, Program>,
  host: EngineHost,
): Promise<Result[]> {
  const jobOf = (scenario: Scenario): Job => ({
    scenario,
    program: programs.get(scenario.timing) as Program,
  });
  const runs = new Map<string, Run>();
  const run: Runner = async (scenario) => {
    const key = JSON.stringify(scenario);
    const outcome =
      runs.get(key) ??
      (await runJob(jobOf(scenario), { host }).then(
        (report) => ({ report }),
        (error) => ({ problems: problemsOf(error) }),
      ));
    runs.set(key, outcome);
    return outcome;
  };

  const withTimings = async (result: Result, limits: ExploreLimits): Promise<Result> => {
    const { criterion, selfReported } = result;
    const [seed = 1] = criterion.seeds;
    const failed = { criterion, met: false, seed, selfReported };
    try {
      const explored = await exploreEntry(jobOf({ ...criterion.scenario, seed }), limits, host);
      if (!explored.moved) return { ...result, explored };
      return { ...failed, explored, ...(await run(explored.moved.scenario)) };
    } catch (error) {
      return { ...failed, problems: problemsOf(error) };
    }
  };

  const shared = sharedScenarios(criteria.map(({ scenario }) => scenario));
  const results: Result[] = [];
  for (const [index, criterion] of criteria.entries()) {
    const result = await withSeeds(criterion, shared[index] as Scenario, run);
    const { explore } = criterion;
    results.push(result.met && explore ? await withTimings(result, explore) : result);
  }
  return results;
}

async function withSeeds(criterion: Criterion, shared: Scenario, run: Runner): Promise<Result> {
  const { scenario, seeds } = criterion;
  let selfReported: string[] = [];
  let result: Result | undefined;
  for (const seed of seeds) {
    const outcome = await checkedRun({ ...scenario, seed }, { ...shared, seed }, run);
    if ("problems" in outcome) return { criterion, met: false, seed, selfReported, ...outcome };
    const { report } = outcome;
    selfReported = [...new Set([...selfReported, ...report.selfReported])];
    result = { criterion, met: passed(report), seed, selfReported, report };
    if (!result.met) break;
  }
  return result as Result;
}

async function checkedRun(scenario: Scenario, shared: Scenario, run: Runner): Promise<Run> {
  const outcome = await run(shared);
  if ("problems" in outcome) return outcome;
  const { omitted } = outcome.report;
  const isCut = Object.keys(scenario.expect).some((path) => {
    const [part] = path.split(".");
    return (part === "serial" || part === "marks") && omitted[part] > 0;
  });
  // A report keeps only the start of long output. The engine can match all of it as it comes.
  return isCut ? run(scenario) : { report: ownReport(outcome.report, scenario) };
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  const said = String(error instanceof Error ? error.message : error).split("\n")[0];
  return [
    toProblem({
      cause: message("grading.internalError", { said: said ?? "" }),
      remedy: message("grading.internalErrorRemedy"),
    }),
  ];
}
