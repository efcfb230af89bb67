import type { Command } from "commander";
import type { Language } from "../../sim/exports/html/words.js";
import type { Submission } from "../../sim/grading/submissions.js";
import type { EngineHost } from "../../sim/host/engine-host.js";
import type { EnginePool } from "../../sim/host/pool.js";
import { InputError, type Problem } from "../../sim/problem.js";
import type { LoadedScenario } from "../../sim/scenario/load.js";
import { phrase, sayProblem } from "../output/language.js";
import { withProgress } from "../output/progress.js";
import { oneLine, printError } from "../output/terminal.js";
import { uninterrupted } from "../output/written.js";
import {
  assignmentOption,
  type GradebookOptions,
  gradebookOption,
  gradebookReader,
} from "./gradebook-options.js";
import { languageOption } from "./options.js";

interface Options extends GradebookOptions {
  out: string;
  lang: Language;
}

export function addGrade(program: Command): void {
  program
    .command("grade")
    .description(phrase("help.grade"))
    .argument("<lab>", phrase("help.gradeLab"))
    .argument("<submissions...>", phrase("help.submissions"))
    .option("--out <folder>", phrase("help.gradeOut"), "grades")
    .addOption(gradebookOption())
    .addOption(assignmentOption())
    .addOption(languageOption(phrase("help.feedbackPages")))
    .action(run);
}

async function run(name: string, given: string[], options: Options): Promise<void> {
  const { loadExercise } = await import("../../sim/grading/sheet-submission.js");
  const { disk } = await import("../../sim/platform/node/disk.js");
  const exercise = loadExercise(disk, name);
  await (exercise ? gradeSheets(exercise, given, options) : gradeFirmware(name, given, options));
}

/** Prints the `warnings`, and then those of the search. */
async function submissionsOf(
  given: string[],
  mainName: string,
  out: string,
  warnings: Problem[] = [],
): Promise<Submission[]> {
  const { findSubmissions } = await import("../../sim/platform/node/grading/disk-entries.js");
  const found = await findSubmissions(given, mainName, out);
  for (const warning of [...warnings, ...found.warnings]) {
    printError(phrase("commands.warning", { warning: sayProblem(warning) }));
  }
  for (const path of found.skipped) printError(phrase("commands.skipped", { path: oneLine(path) }));
  return found.submissions;
}

async function gradeSheets(
  exercise: LoadedScenario,
  given: string[],
  options: Options,
): Promise<void> {
  const { out, lang } = options;
  const readLms = await gradebookReader(options);
  const { markSubmissions, titleOf } = await import("../../sim/grading/sheet-submission.js");
  const { SCENARIO_FILE } = await import("../../sim/scenario/locate.js");
  const { checkFolder, publish } = await import("../../sim/platform/node/grading/grades-folder.js");
  const { disk } = await import("../../sim/platform/node/disk.js");
  const { printGrades } = await import("../summaries/grade.js");

  const lms = readLms(titleOf(exercise));
  const authors = await submissionsOf(given, SCENARIO_FILE, out);
  const { scheme, marked } = await markSubmissions(disk, exercise, authors, lang);
  const batch = { out, rubric: scheme, language: lang, given, authors, lms };
  checkFolder(batch);
  printGrades(batch, await uninterrupted(() => publish(batch, marked)));
}

async function gradeFirmware(name: string, given: string[], options: Options): Promise<void> {
  const { out, lang } = options;
  const readLms = await gradebookReader(options);
  const { loadRubric } = await import("../../sim/grading/rubric.js");
  const { grade, hasFullMarks } = await import("../../sim/grading/grade.js");
  const { cellsOf, reasonsOf } = await import("../../sim/grading/gradebook.js");
  const { checkFolder, publish } = await import("../../sim/platform/node/grading/grades-folder.js");
  const { feedbackPage } = await import("../../sim/grading/feedback.js");
  const { valuesOf } = await import("../../sim/host/pool.js");
  const { disk } = await import("../../sim/platform/node/disk.js");
  const { toolchain } = await import("../../sim/platform/node/toolchain/toolchain.js");
  const { NodeEngineHost, withPool } = await import(
    "../../sim/platform/node/engine/engine-host.js"
  );
  const { gradeAnswer } = await import("../../sim/grading/lab-answers.js");
  const { modelProblemIn, rubricModels } = await import("../../sim/grading/rubric-models.js");
  const { unfitRubric } = await import("../summaries/verify.js");
  const { printGrades } = await import("../summaries/grade.js");

  const rubric = loadRubric(disk, name);
  await rubricModels(rubric, toolchain);
  const lms = readLms(rubric.title);
  const submissions = await submissionsOf(given, rubric.firmware, out, rubric.warnings);
  const batch = {
    out,
    rubric,
    language: lang,
    given,
    authors: submissions,
    lms,
  };
  checkFolder(batch);

  const tools = (host: EngineHost) => ({ files: disk, toolchain, host });
  const checkSolution = async (pool: EnginePool): Promise<void> => {
    const { lab } = rubric;
    const solution = lab?.teacher.solution;
    if (!solution) return;
    const [graded] = valuesOf(
      await pool.map([solution], (each, host) => gradeAnswer(rubric, lab, each, tools(host))),
    );
    const broken = modelProblemIn(graded);
    if (broken) throw new InputError(broken);
    if (graded && !hasFullMarks(graded)) throw unfitRubric(name, rubric, graded);
  };
  const outcomes = await withProgress(phrase("commands.grading"), (show) =>
    withPool(
      async (pool) => {
        await checkSolution(pool);
        return pool.map(
          submissions,
          async (submission, host) => {
            const graded = await grade(rubric, submission, tools(host), { withSignals: true });
            const page = feedbackPage(rubric, submission, graded, lang);
            return {
              cells: cellsOf(rubric, submission, graded, lang),
              reasons: reasonsOf(graded),
              page,
            };
          },
          (done, total) => show(done / total, phrase("commands.doneOf", { done, total })),
        );
      },
      { makeHost: () => new NodeEngineHost({ seconds: rubric.seconds }) },
    ),
  );
  printGrades(batch, await uninterrupted(() => publish(batch, valuesOf(outcomes))));
}
