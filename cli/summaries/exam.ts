// What `irqlab class --exam` prints. It has no marks, since the terminal may be on the projector.
import type { Exam } from "../../dashboard/class/exam/exam.js";
import type { Roster } from "../../sim/grading/lms/roster.js";
import type { Published } from "../../sim/platform/node/grading/grades-folder.js";
import { listed } from "../../sim/spelling.js";
import { oneLine, print } from "../output/terminal.js";
import { printWritten } from "../output/written.js";
import { printFilled } from "./grade.js";

export function printExamNotes({ variantsWarning, changedFor, status }: Exam): void {
  const warn = (text: string): void => print(`${text}\n`, "yellow");
  if (variantsWarning) warn(`Each bench gets a variant. ${variantsWarning}`);
  if (changedFor.length > 0) {
    const names = oneLine(listed(changedFor.map(({ name }) => name)));
    warn(`The exercise has changed. These students keep the sheet that they were given: ${names}.`);
  }
  if (status !== "open") warn("This exam is closed. Your wall can open it again.");
}

export function printMarks(
  { gradebook, pages, edited, backup, filled, outdated }: Published,
  lms?: Roster,
): void {
  print("\nThe exam is closed and marked.");
  if (edited.length > 0) print(oneLine(`Kept your own points for ${listed(edited)}.`));
  if (lms && filled) {
    const replaced = filled.replaced.map(({ who }) => ({ who, why: "it is replaced" }));
    printFilled(lms, { ...filled, replaced }, "open and close the exam again");
  }
  if (outdated) print(oneLine(`${outdated} is from an earlier closing.`), "yellow");
  printWritten([
    gradebook,
    filled?.path,
    `a page for each student in ${pages}`,
    backup && `a copy of the earlier gradebook and pages in ${backup}`,
  ]);
}
