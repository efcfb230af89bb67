// One submission against a rubric.
import { join, posix } from "#path";
import type { Failure } from "../engine/checks/failure.js";
import type { Program } from "../engine/program.js";
import type { Timing } from "../engine/scenario.js";
import type { Signals } from "../exports/signals.js";
import type { FileStore } from "../files/file-store.js";
import type { EngineHost } from "../host/engine-host.js";
import type { Answer } from "../lab/answers.js";
import type { Texts } from "../lab/imports.js";
import type { Problem } from "../problem.js";
import { withModels } from "../toolchain/models.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import { signalsOf } from "./failure-signals.js";
import { judgeAll, problemsOf, type Result } from "./judge.js";
import { type Completed, withLabFiles } from "./lab-helpers.js";
import { otherLab } from "./other-lab.js";
import {
  fromOtherLab,
  ignoredChanges,
  labHelpersUsed,
  missingNames,
  type Remark,
  selfReportedPoints,
  unsavedWork,
} from "./remarks.js";
import type { Rubric } from "./rubric.js";
import { modelProblemIn, rubricModels } from "./rubric-models.js";
import { type Contents, filesIn, type Sources, sourcesIn } from "./sources.js";
import type { Submission } from "./submissions.js";
import { unsavedFiles } from "./unsaved.js";
import { answersIn } from "./written-answers.js";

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
  /** "stopped" means that a run passed a limit. The other runs still count. A model that fails makes it "needs review". */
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
  /** Around the failures of those results, if they were asked for. */
  signals: Map<Failure, Signals>;
  /** The student's own, by name, as the report's lines have it. */
  sources: Record<string, string>;
  /** The files that the student changed in provided/, to no effect. */
  changedProvided: string[];
  /** What they wrote in the handout's fields. */
  answers: Answer[];
}

/** Never rejects: whatever goes wrong becomes this submission's status. */
export async function grade(
  rubric: Rubric,
  submission: Pick<Submission, "entries">,
  tools: GradingTools,
  { withSignals = false } = {},
): Promise<Grade> {
  let contents: Contents | undefined;
  let found: Sources | undefined;
  let completed: Completed | undefined;
  let downloadedFrom: string | undefined;
  /** What the page shows however far the grading went. `names` are the files to quote. */
  const handedIn = async (names: string[]) => ({
    file: found?.main ?? "",
    unsaved: contents ? await unsavedFiles(contents, found) : [],
    sources: found ? ownFiles(found, completed ?? { ...found, start: found.main }, names) : {},
    changedProvided: completed?.changedProvided ?? [],
    answers: contents ? await answersIn(contents, found?.main) : [],
  });

  let built: Built;
  try {
    contents = await filesIn(await submission.entries());
    const labs = rubric.criteria.flatMap(({ lab }) => lab ?? []);
    const { provided, providedFolder } = rubric.labSources;
    const ofLab = provided.size > 0 ? providedFolder : undefined;
    try {
      found = await sourcesIn(contents, rubric.firmware, labs, ofLab);
    } finally {
      // Also when there is no firmware, as in an exercise's zip.
      downloadedFrom = await otherLab(tools.files, rubric, contents, found?.main);
    }
    completed = await withLabFiles(tools.toolchain, rubric, found);
    built = await build(tools, rubric, completed);
  } catch (error) {
    const problems = problemsOf(error);
    const work = await handedIn(problems.flatMap(({ file }) => file ?? []));
    const remarks = [
      ...fromOtherLab(downloadedFrom, false),
      ...unsavedWork(work.unsaved, false),
      ...ignoredChanges(work.changedProvided),
    ];
    const ofWork = found ? "does not compile" : "no firmware";
    const isHeld = modelProblemIn({ problems }) || remarks.some(({ needsReview }) => needsReview);
    const status = isHeld ? "needs review" : ofWork;
    return { status, points: 0, problems, remarks, results: [], signals: new Map(), ...work };
  }

  const results = await judgeAll(rubric.criteria, built.programs, tools.host);
  const work = await handedIn(built.names);
  const isAllMet = results.every(({ met }) => met);
  const remarks = [
    ...fromOtherLab(downloadedFrom, isAllMet),
    ...selfReportedPoints(results),
    ...missingNames(results),
    ...unsavedWork(work.unsaved, isAllMet),
    ...labHelpersUsed(completed.helpers.map((path) => posix.basename(path))),
    ...ignoredChanges(work.changedProvided),
  ];
  const stops = results.filter((result) => "problems" in result);
  const stopped = stops.find(modelProblemIn) ?? stops[0];
  const ran = modelProblemIn(stopped) ? "needs review" : stopped ? "stopped" : "graded";
  return {
    status: remarks.some(({ needsReview }) => needsReview) ? "needs review" : ran,
    points: weightOf(results.filter(({ met }) => met).map(({ criterion }) => criterion)),
    problems: stopped?.problems ?? [],
    remarks,
    results,
    signals: withSignals ? await signalsOf(results, built.programs, tools.host) : new Map(),
    ...work,
  };
}

export const hasFullMarks = ({ results }: Grade): boolean =>
  results.length > 0 && results.every(({ met }) => met);

/** Rounded, so that 0.1 and 0.2 make 0.3. */
export function weightOf(criteria: readonly { weight: number }[]): number {
  return Number(criteria.reduce((sum, { weight }) => sum + weight, 0).toPrecision(12));
}

interface Built {
  programs: Map<Timing, Program>;
  /** Of its files, counted from the main file's folder. */
  names: string[];
}

async function build(
  { files, toolchain }: GradingTools,
  rubric: Rubric,
  { start, texts }: Completed,
): Promise<Built> {
  // The compiler is given texts, and a folder that does not exist, so it can read nothing else.
  const root = join(files.labsFolder, "..", "submission");
  const folder = join(root, wrappingFolders(texts));
  const overlay = Object.fromEntries([...texts].map(([path, text]) => [join(folder, path), text]));
  const options = { main: join(folder, start), roots: [root], overlay, untrusted: true };
  const built: Built = { programs: new Map(), names: [] };
  const models = await rubricModels(rubric, toolchain);
  for (const timing of new Set(rubric.criteria.map(({ scenario }) => scenario.timing))) {
    const { program, sources } = await toolchain.compile({ ...options, timing });
    built.programs.set(timing, withModels(program, models));
    built.names = Object.keys(sources);
  }
  return built;
}

/** If the lab has src/main.ts and a student hands in only main.ts, provided/ lies above their work. */
function wrappingFolders(texts: Texts): string {
  const above = [...texts.keys()].map((path) => path.split("/").lastIndexOf("..") + 1);
  return "submission/".repeat(Math.max(...above));
}

/** The student's main file, and those of `names` that they handed in, as the compiler names them. */
function ownFiles(
  own: Sources,
  { start, texts }: Pick<Completed, "start" | "texts">,
  names: string[],
): Record<string, string> {
  const absolute = (path: string): string => posix.join("/", wrappingFolders(texts), path);
  const nameOf = (path: string): string =>
    posix.relative(posix.dirname(absolute(start)), absolute(path));
  const byName = new Map([...own.texts].map(([path, text]) => [nameOf(path), text]));
  return Object.fromEntries(
    [nameOf(own.main), ...names].flatMap((name) => {
      const text = byName.get(name);
      return text === undefined ? [] : [[name, text]];
    }),
  );
}
