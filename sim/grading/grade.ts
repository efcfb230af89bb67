// One submission against a rubric. Only the runs take place in the sandbox: their reports are
// judged out here, and the firmware never sees what is expected of it.
import { join, posix } from "node:path";
import { compileFirmware } from "../compiler/compile.js";
import { Expectations, passed } from "../engine/expectations.js";
import type { Program } from "../engine/program.js";
import type { Report } from "../engine/report.js";
import type { Scenario, Timing } from "../engine/scenario.js";
import type { EngineHost } from "../host/engine-host.js";
import { runJob } from "../host/run.js";
import { packagePath } from "../paths.js";
import { InputError, type Problem } from "../problem.js";
import type { Criterion, Rubric } from "./rubric.js";
import { type Sources, sourcesIn } from "./sources.js";
import type { Submission } from "./submissions.js";

/** The compiler is given texts, and a folder that does not exist, so it can read nothing else. */
const NOWHERE = packagePath("dist", "submission");

type Run = { report: Report } | { problems: Problem[] };

/** The run with the first seed that fails, or else with the last one. */
export type Result = { criterion: Criterion; met: boolean; seed: number } & Run;

export type Status = "graded" | "no firmware" | "does not compile" | "stopped";

export interface Grade {
  /** "stopped" means that a run passed a limit. The other runs still count. */
  status: Status;
  points: number;
  /** Why it has that status. */
  problems: Problem[];
  /** One for each criterion, or none if nothing could run. */
  results: Result[];
  /** By name, as the report's lines have it. */
  sources: Record<string, string>;
}

/** Never rejects: whatever goes wrong is this submission's own affair. */
export async function grade(
  rubric: Rubric,
  submission: Submission,
  host: EngineHost,
): Promise<Grade> {
  const nothing = (status: Status, error: unknown, sources = {}): Grade => {
    return { status, points: 0, problems: problemsOf(error), results: [], sources };
  };
  let found: Sources;
  try {
    const labs = rubric.criteria.flatMap(({ lab }) => lab ?? []);
    found = sourcesIn(submission.entries(), rubric.firmware, labs);
  } catch (error) {
    return nothing("no firmware", error);
  }

  const programs = new Map<Timing, Program>();
  let sources = {};
  try {
    const main = join(NOWHERE, found.main);
    const overlay = Object.fromEntries(
      [...found.texts].map(([path, text]) => [join(NOWHERE, path), text]),
    );
    for (const timing of new Set(rubric.criteria.map(({ scenario }) => scenario.timing))) {
      const compiled = await compileFirmware({ main, timing, overlay, confined: true });
      programs.set(timing, compiled.program);
      sources = compiled.sources;
    }
  } catch (error) {
    return nothing("does not compile", error, blamedFiles(found, problemsOf(error)));
  }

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
  for (const criterion of rubric.criteria) results.push(await judge(criterion, run));

  const stopped = results.find((result) => "problems" in result);
  return {
    status: stopped ? "stopped" : "graded",
    points: weightOf(results.filter(({ met }) => met).map(({ criterion }) => criterion)),
    problems: stopped?.problems ?? [],
    results,
    sources,
  };
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
export function weightOf(criteria: readonly Criterion[]): number {
  return Number(criteria.reduce((sum, { weight }) => sum + weight, 0).toPrecision(12));
}

async function judge(
  criterion: Criterion,
  run: (scenario: Scenario) => Promise<Run>,
): Promise<Result> {
  const { scenario, seeds } = criterion;
  let result: Result | undefined;
  for (const seed of seeds) {
    const outcome = await run({ ...scenario, seed, expect: {} });
    if ("problems" in outcome) return { criterion, met: false, seed, ...outcome };
    const report = checked(outcome.report, scenario);
    result = { criterion, met: passed(report), seed, report };
    if (!result.met) break;
  }
  return result as Result;
}

/** The expectations that a report already has are its stalls that found no target. */
function checked(report: Report, { expect }: Scenario): Report {
  const expectations = new Expectations(expect);
  for (const { text } of report.marks) expectations.seeMark(text);
  return { ...report, expectations: [...expectations.check(report), ...report.expectations] };
}

function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  const said = String(error instanceof Error ? error.message : error).split("\n")[0];
  return [
    { cause: `irqlab itself failed on this submission: ${said}`, remedy: "Grade it by hand." },
  ];
}

function blamedFiles({ main, texts }: Sources, problems: Problem[]): Record<string, string> {
  const names = [posix.basename(main), ...problems.flatMap(({ file }) => file ?? [])];
  return Object.fromEntries(
    names.flatMap((name) => {
      const text = texts.get(posix.join(posix.dirname(main), name));
      return text === undefined ? [] : [[name, text]];
    }),
  );
}
