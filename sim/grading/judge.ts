// Compiled firmware against a rubric's criteria. The runs take place in the sandbox, and their
// reports are judged out here, so that several criteria can share one.
import { Expectations, passed } from "../engine/expectations.js";
import type { Program } from "../engine/program.js";
import type { Report } from "../engine/report.js";
import type { Scenario, Timing } from "../engine/scenario.js";
import type { EngineHost } from "../host/engine-host.js";
import { runJob } from "../host/run.js";
import { InputError, type Problem } from "../problem.js";
import type { Criterion } from "./rubric.js";

type Run = { report: Report } | { problems: Problem[] };

/** The run with the first seed that fails, or else with the last one. */
export type Result = Run & {
  criterion: Criterion;
  met: boolean;
  seed: number;
  /** As in a report, but of every seed that ran. */
  selfReported: string[];
};

export async function judgeAll(
  criteria: readonly Criterion[],
  programs: Map<Timing, Program>,
  host: EngineHost,
): Promise<Result[]> {
  // Criteria that differ only in what they expect share their runs.
  const runs = new Map<string, Run>();
  const run = async (scenario: Scenario): Promise<Run> => {
    const key = JSON.stringify(scenario);
    const program = programs.get(scenario.timing) as Program;
    const outcome =
      runs.get(key) ??
      (await runJob({ scenario, program }, { host }).then(
        (report) => ({ report }),
        (error) => ({ problems: problemsOf(error) }),
      ));
    runs.set(key, outcome);
    return outcome;
  };
  const results: Result[] = [];
  for (const criterion of criteria) results.push(await judge(criterion, run));
  return results;
}

async function judge(
  criterion: Criterion,
  run: (scenario: Scenario) => Promise<Run>,
): Promise<Result> {
  const { scenario, seeds } = criterion;
  let selfReported: string[] = [];
  let result: Result | undefined;
  for (const seed of seeds) {
    const outcome = await checkedRun({ ...scenario, seed }, run);
    if ("problems" in outcome) return { criterion, met: false, seed, selfReported, ...outcome };
    const { report } = outcome;
    selfReported = [...new Set([...selfReported, ...report.selfReported])];
    result = { criterion, met: passed(report), seed, selfReported, report };
    if (!result.met) break;
  }
  return result as Result;
}

async function checkedRun(
  scenario: Scenario,
  run: (scenario: Scenario) => Promise<Run>,
): Promise<Run> {
  const shared = await run({ ...scenario, expect: {} });
  if ("problems" in shared) return shared;
  const { omitted } = shared.report;
  const isCut = Object.keys(scenario.expect).some((path) => {
    const [part] = path.split(".");
    return (part === "serial" || part === "marks") && omitted[part] > 0;
  });
  // A report keeps only the start of long output. The engine can match all of it as it comes.
  return isCut ? run(scenario) : { report: checked(shared.report, scenario) };
}

/** The expectations that a report already has are its stalls that found no target. */
function checked(report: Report, { expect }: Scenario): Report {
  const expectations = new Expectations(expect);
  for (const { text, atMs } of report.marks) expectations.seeMark(text, atMs);
  return { ...report, expectations: [...expectations.check(report), ...report.expectations] };
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  const said = String(error instanceof Error ? error.message : error).split("\n")[0];
  return [
    { cause: `irqlab itself failed on this submission: ${said}`, remedy: "Grade it by hand." },
  ];
}
