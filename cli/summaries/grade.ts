// What `irqlab grade` prints.
import type { Language } from "../../sim/exports/html/words.js";
import { weightOf } from "../../sim/grading/grade.js";
import type { Rubric } from "../../sim/grading/rubric.js";
import { numberIn } from "../../sim/grading/sheet.js";
import type { Published } from "../../sim/platform/node/grading/grades-folder.js";
import { listed } from "../../sim/spelling.js";
import { table } from "../output/table.js";
import { oneLine, print } from "../output/terminal.js";
import { printWritten } from "../output/written.js";

export function printGrades(rubric: Rubric, language: Language, published: Published): void {
  const { rows, others, edited, replaced, removed, backup } = published;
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
  printWritten([
    published.gradebook,
    `a page for each in ${published.pages}`,
    backup && `a copy of the earlier gradebook and pages in ${backup}`,
  ]);
}
