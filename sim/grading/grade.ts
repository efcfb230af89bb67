// One submission against a rubric.
import { join, posix } from "#path";
import type { Program } from "../engine/program.js";
import type { Timing } from "../engine/scenario.js";
import type { FileStore } from "../files/file-store.js";
import type { EngineHost } from "../host/engine-host.js";
import type { Problem } from "../problem.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import { judgeAll, problemsOf, type Result } from "./judge.js";
import { missingHelpers } from "./lab-helpers.js";
import {
  labHelpersUsed,
  missingNames,
  type Remark,
  selfReportedPoints,
  unsavedWork,
} from "./remarks.js";
import type { Criterion, Rubric } from "./rubric.js";
import { type Contents, filesIn, type Sources, sourcesIn } from "./sources.js";
import type { Submission } from "./submissions.js";
import { unsavedFiles } from "./unsaved.js";

export interface GradingTools {
  files: FileStore;
  toolchain: Toolchain;
  host: EngineHost;
}

export const STATUSES = [
  "graded",
  "needs review",
  "stopped",
  "does not compile",
  "no firmware",
] as const;
export type Status = (typeof STATUSES)[number];

export interface Grade {
  /** "stopped" means that a run passed a limit. The other runs still count. */
  status: Status;
  points: number;
  /** Why it could not run, or was stopped. */
  problems: Problem[];
  remarks: Remark[];
  /** The path in the submission of the file that was graded, or "". */
  file: string;
  /** The files with edits that were never saved. */
  unsaved: string[];
  /** One for each criterion, or none if nothing could run. */
  results: Result[];
  /** The student's own, by name, as the report's lines have it. */
  sources: Record<string, string>;
}

/** Never rejects: whatever goes wrong becomes this submission's status. */
export async function grade(
  rubric: Rubric,
  submission: Submission,
  tools: GradingTools,
): Promise<Grade> {
  let contents: Contents | undefined;
  let found: Sources | undefined;
  const unsavedWorkIn = async (): Promise<string[]> =>
    contents ? unsavedFiles(contents, found) : [];

  let helpers: Map<string, string>;
  let built: Built;
  try {
    contents = await filesIn(await submission.entries());
    const labs = rubric.criteria.flatMap(({ lab }) => lab ?? []);
    found = await sourcesIn(contents, rubric.firmware, labs);
    helpers = await missingHelpers(tools.toolchain, rubric, found);
    built = await build(tools, rubric, found.main, new Map([...found.texts, ...helpers]));
  } catch (error) {
    const problems = problemsOf(error);
    const unsaved = await unsavedWorkIn();
    const withProblems = problems.flatMap(({ file }) => file ?? []);
    return {
      status: found ? "does not compile" : "no firmware",
      points: 0,
      problems,
      remarks: unsavedWork(unsaved, false),
      file: found?.main ?? "",
      unsaved,
      results: [],
      sources: found ? ownFiles(found, withProblems) : {},
    };
  }

  const results = await judgeAll(rubric.criteria, built.programs, tools.host);
  const unsaved = await unsavedWorkIn();
  const remarks = [
    ...selfReportedPoints(results),
    ...missingNames(results),
    ...unsavedWork(
      unsaved,
      results.every(({ met }) => met),
    ),
    ...labHelpersUsed([...helpers.keys()].map((path) => posix.basename(path))),
  ];
  const stopped = results.find((result) => "problems" in result);
  const ran = stopped ? "stopped" : "graded";
  return {
    status: remarks.some(({ needsReview }) => needsReview) ? "needs review" : ran,
    points: weightOf(results.filter(({ met }) => met).map(({ criterion }) => criterion)),
    problems: stopped?.problems ?? [],
    remarks,
    file: found.main,
    unsaved,
    results,
    sources: ownFiles(found, built.names),
  };
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
export function weightOf(criteria: readonly Criterion[]): number {
  return Number(criteria.reduce((sum, { weight }) => sum + weight, 0).toPrecision(12));
}

interface Built {
  programs: Map<Timing, Program>;
  /** Of its files, counted from the main file's folder. */
  names: string[];
}

async function build(
  { files, toolchain }: GradingTools,
  { criteria }: Rubric,
  main: string,
  texts: Map<string, string>,
): Promise<Built> {
  // The compiler is given texts, and a folder that does not exist, so it can read nothing else.
  const root = join(files.labsFolder, "..", "submission");
  const overlay = Object.fromEntries([...texts].map(([path, text]) => [join(root, path), text]));
  const options = { main: join(root, main), roots: [root], overlay, untrusted: true };
  const built: Built = { programs: new Map(), names: [] };
  for (const timing of new Set(criteria.map(({ scenario }) => scenario.timing))) {
    const { program, sources } = await toolchain.compile({ ...options, timing });
    built.programs.set(timing, program);
    built.names = Object.keys(sources);
  }
  return built;
}

/** The main file, and those of `names` that the student handed in. */
function ownFiles({ main, texts }: Sources, names: string[]): Record<string, string> {
  return Object.fromEntries(
    [posix.basename(main), ...names].flatMap((name) => {
      const text = texts.get(posix.join(posix.dirname(main), name));
      return text === undefined ? [] : [[name, text]];
    }),
  );
}
