// What `irqlab grade` prints.
import { weightOf } from "../../sim/grading/grade.js";
import type { Filled, Note } from "../../sim/grading/lms/fill.js";
import type { Roster } from "../../sim/grading/lms/roster.js";
import { numberIn } from "../../sim/grading/sheet.js";
import type { Batch, Published } from "../../sim/platform/node/grading/grades-folder.js";
import { listed } from "../../sim/spelling.js";
import { table } from "../output/table.js";
import { oneLine, print } from "../output/terminal.js";
import { printWritten } from "../output/written.js";

export function printGrades({ rubric, language, lms }: Batch, published: Published): void {
  const { rows, others, edited, replaced, removed, backup, filled, outdated } = published;
  const total = weightOf(rubric.criteria);
  const lines = table([
    ["Student", `Of ${total}`, "File", ""],
    ...rows.map(({ student = "", points = "", status, reason, "graded file": file = "" }) => [
      oneLine(student, 40),
      points,
      oneLine(file, 40),
      oneLine([status !== "graded" && status, reason].filter(Boolean).join(": "), 140),
    ]),
  ]);
  print(oneLine(rubric.title[language] ?? rubric.title.en), "bold");
  print(`\n${lines.join("\n")}\n`);

  const final = rows.filter(({ status }) => status !== "needs review");
  const points = final.map((row) => numberIn(row.points)).filter(Number.isFinite);
  const mean = Number((points.reduce((sum, each) => sum + each, 0) / points.length).toFixed(2));
  const full = points.filter((each) => each === total).length;
  const held = rows.length - final.length;
  if (points.length > 0)
    print(`${final.length} graded, ${full} with full marks. The mean is ${mean}.`);
  if (held > 0) print(`${held} held for your review: the reason column says why.`, "yellow");

  const printNames = (start: string, students: string[]): void => {
    if (students.length > 0) print(oneLine(`${start}: ${listed(students)}.`));
  };
  if (others > 0) print(`Kept ${others} other ${others > 1 ? "rows" : "row"} of the gradebook.`);
  printNames("Kept your own points, which the pages do not show", edited);
  printNames("Replaced the grade of work that was somewhere else", replaced);
  printNames("Removed, because the work is no longer there", removed);
  if (lms && filled) printFilled(lms, filled);
  if (outdated) {
    print(
      oneLine(`${outdated} is from an earlier run. Add --gradebook to fill it in again.`),
      "yellow",
    );
  }
  printWritten([
    published.gradebook,
    filled?.path,
    `a page for each in ${published.pages}`,
    backup && `a copy of the earlier gradebook and pages in ${backup}`,
  ]);
}

/** Every name is listed, since each is a student who may be left with no grade. */
export function printFilled(
  { platform, column, maximum, students, csv }: Roster,
  filled: Filled,
  again = "run this again",
): void {
  const { count, unmatched, skipped, absent, replaced } = filled;
  const printList = (heading: string, lines: string[]): void => {
    if (lines.length > 0) print(heading, "yellow");
    for (const line of lines) print(`  ${oneLine(line)}`);
  };
  const explained = (notes: Note[]): string[] => notes.map(({ who, why }) => `${who}: ${why}.`);
  print(
    `\n${platform}: filled in "${oneLine(column)}", out of ${maximum}, for ${count} of ${students.length} students.`,
    "bold",
  );
  printList(
    `Submissions that match no student. Write the student's id in grades.csv, and ${again}:`,
    explained(unmatched),
  );
  printList("Left as they were:", explained(skipped));
  printList("Left as they were, because no submission matches:", absent);
  printList("Had another grade:", explained(replaced));
  if (platform === "Moodle" && csv.delimiter !== ",") {
    print(
      `When you upload it, choose the ${csv.delimiter === ";" ? "semicolon" : "tab"} as the separator.`,
    );
  }
  print();
}
