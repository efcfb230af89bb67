// What `irqlab grade` prints.

import { weightOf } from "../../sim/grading/grade.js";
import type { Row } from "../../sim/grading/gradebook.js";
import type { Filled, Note } from "../../sim/grading/lms/fill.js";
import type { Roster } from "../../sim/grading/lms/roster.js";
import { numberIn } from "../../sim/grading/sheet.js";
import type { Batch, Published } from "../../sim/platform/node/grading/grades-folder.js";
import { listed } from "../../sim/spelling.js";
import { decimal, phrase, say } from "../output/language.js";
import { table } from "../output/table.js";
import { oneLine, print } from "../output/terminal.js";
import { printWritten } from "../output/written.js";
import { sayStatus } from "./report-texts.js";

export function printGrades({ rubric, language, lms }: Batch, published: Published): void {
  const { rows, others, edited, replaced, removed, backup, filled, outdated } = published;
  const total = weightOf(rubric.criteria);
  // The variants of an exercise may differ in their number of rows.
  const outOf = (row: Row): number => numberIn(row["out of"]) || total;
  const lines = table([
    [phrase("grading.student"), phrase("verify.outOf", { total }), phrase("grading.file"), ""],
    ...rows.map(
      ({ student = "", points = "", status, reason, "graded file": file = "", ...row }) => [
        oneLine(student, 40),
        outOf(row) === total ? decimal(points) : `${decimal(points)}/${decimal(outOf(row))}`,
        oneLine(file, 40),
        oneLine([status !== "graded" && sayStatus(status), reason].filter(Boolean).join(": "), 140),
      ],
    ),
  ]);
  print(oneLine(rubric.title[language] ?? rubric.title.en), "bold");
  print(`\n${lines.join("\n")}\n`);

  const final = rows.filter(({ status }) => status !== "needs review");
  const points = final.map((row) => numberIn(row.points)).filter(Number.isFinite);
  const mean = Number((points.reduce((sum, each) => sum + each, 0) / points.length).toFixed(2));
  const full = final.filter((row) => numberIn(row.points) === outOf(row)).length;
  const held = rows.length - final.length;
  if (points.length > 0) print(phrase("grading.totals", { count: final.length, full, mean }));
  if (held > 0) print(phrase("grading.held", { held }), "yellow");

  const printNames = (start: string, students: string[]): void => {
    if (students.length > 0) print(oneLine(`${start}: ${listed(students)}.`));
  };
  if (others > 0)
    print(others > 1 ? phrase("grading.keptRows", { others }) : phrase("grading.keptRow"));
  printNames(phrase("grading.keptPoints"), edited);
  printNames(phrase("grading.replacedGrade"), replaced);
  printNames(phrase("grading.removed"), removed);
  if (lms && filled) printFilled(lms, filled);
  if (outdated) {
    print(oneLine(phrase("grading.outdated", { outdated })), "yellow");
  }
  printWritten([
    published.gradebook,
    filled?.path,
    phrase("grading.pagesIn", { pages: published.pages }),
    backup && phrase("grading.backupIn", { backup }),
  ]);
}

/** Every name is listed, since each is a student who may be left with no grade. */
export function printFilled(
  { platform, column, maximum, students, csv }: Roster,
  filled: Filled,
  again = phrase("gradebook.runAgain"),
): void {
  const { count, unmatched, skipped, absent, replaced } = filled;
  const printList = (heading: string, lines: string[]): void => {
    if (lines.length > 0) print(heading, "yellow");
    for (const line of lines) print(`  ${oneLine(line)}`);
  };
  const explained = (notes: Note[]): string[] =>
    notes.map(({ who, why }) => `${who}: ${say(why)}.`);
  print(
    phrase("gradebook.filled", {
      platform,
      column: oneLine(column),
      maximum,
      count,
      total: students.length,
    }),
    "bold",
  );
  printList(phrase("gradebook.unmatched", { again }), explained(unmatched));
  printList(phrase("gradebook.skipped"), explained(skipped));
  printList(phrase("gradebook.absent"), absent);
  printList(phrase("gradebook.replaced"), explained(replaced));
  if (platform === "Moodle" && csv.delimiter !== ",") {
    print(phrase(csv.delimiter === ";" ? "gradebook.chooseSemicolon" : "gradebook.chooseTab"));
  }
  print();
}
