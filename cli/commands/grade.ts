import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { Language } from "../../sim/exports/html/words.js";
import type { Row } from "../../sim/grading/gradebook.js";
import { describeProblem, InputError } from "../../sim/problem.js";
import { languageOption } from "../options.js";
import { withProgress } from "../progress.js";
import { table } from "../table.js";
import { oneLine, print, printError } from "../terminal.js";
import { printWritten, save } from "../written.js";

const GRADEBOOK = "grades.csv";
const PAGES = "feedback";

interface Options {
  out: string;
  lang: Language;
}

export function addGrade(program: Command): void {
  program
    .command("grade")
    .description("grade submissions in the sandbox, into a gradebook and a page for each student")
    .argument("<rubric>", "a rubric file, or the name of a lab that has one")
    .argument(
      "<submissions...>",
      "files, folders or zips, or one folder or zip that holds them all",
    )
    .option("--out <folder>", `where ${GRADEBOOK} and ${PAGES}/ go`, "grades")
    .addOption(languageOption("the feedback pages"))
    .action(run);
}

async function run(name: string, paths: string[], { out, lang }: Options): Promise<void> {
  const { loadRubric } = await import("../../sim/grading/rubric.js");
  const { findSubmissions } = await import("../../sim/grading/submissions.js");
  const { grade, weightOf } = await import("../../sim/grading/grade.js");
  const { gradebook, pageNames, rowOf } = await import("../../sim/grading/gradebook.js");
  const { feedbackPage } = await import("../../sim/grading/feedback.js");
  const { checkWritable } = await import("../../sim/exports/destination.js");
  const { EngineHost } = await import("../../sim/host/engine-host.js");
  const { withPool } = await import("../../sim/host/pool.js");

  const rubric = loadRubric(name);
  const { submissions, skipped } = findSubmissions(paths, rubric.firmware, out);
  for (const warning of rubric.warnings) printError(`Warning: ${describeProblem(warning)}`);
  for (const path of skipped) printError(`Skipped ${oneLine(path)}: it is not firmware.`);
  makeFolder(out);
  checkWritable("out", join(out, GRADEBOOK));

  const pages = pageNames(submissions);
  const outcomes = await withProgress("Grading", (show) =>
    withPool(
      (pool) =>
        pool.map(
          [...submissions.entries()],
          async ([index, submission], host) => {
            const page = `${PAGES}/${pages[index]}`;
            const graded = await grade(rubric, submission, host);
            await save(join(out, page), () => feedbackPage(rubric, submission, graded, lang));
            return rowOf(submission, graded, page);
          },
          (done, total) => show(done / total, `${done} of ${total}`),
        ),
      { makeHost: () => new EngineHost({ seconds: rubric.seconds }) },
    ),
  );
  const rows = outcomes.map((outcome) => {
    if (outcome.ok) return outcome.value;
    throw outcome.error;
  });
  await save(join(out, GRADEBOOK), () => gradebook(rubric, rows, lang));
  printGrades(rubric.title[lang] ?? rubric.title.en, rows, weightOf(rubric.criteria));
  printWritten([join(out, GRADEBOOK), `a page for each in ${join(out, PAGES)}`]);
}

function makeFolder(out: string): void {
  try {
    mkdirSync(join(out, PAGES), { recursive: true });
  } catch (error) {
    throw new InputError({
      cause: `--out ${out}: That folder cannot be made (${(error as NodeJS.ErrnoException).code}).`,
      remedy: "Give --out a folder that you may write to.",
    });
  }
}

function printGrades(title: string, rows: Row[], total: number): void {
  const lines = table([
    ["Student", `Of ${total}`, ""],
    ...rows.map(({ student, points, status, reason }) => [
      oneLine(student, 40),
      points,
      oneLine(status === "graded" ? reason : `${status}: ${reason}`, 100),
    ]),
  ]);
  const mean = rows.reduce((sum, { points }) => sum + points, 0) / rows.length;
  const full = rows.filter(({ points }) => points === total).length;
  print(oneLine(title), "bold");
  print(`\n${lines.join("\n")}\n`);
  print(`${rows.length} graded, ${full} with full marks. The mean is ${Number(mean.toFixed(2))}.`);
}
