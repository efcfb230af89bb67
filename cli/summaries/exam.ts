// What `irqlab class --exam` prints. It has no marks, since the terminal may be on the projector.

import type { Exam } from "../../dashboard/class/exam/exam.js";
import type { Roster } from "../../sim/grading/lms/roster.js";
import { message } from "../../sim/messages/message.js";
import type { Published } from "../../sim/platform/node/grading/grades-folder.js";
import { listed } from "../../sim/spelling.js";
import { phrase, say } from "../output/language.js";
import { oneLine, print } from "../output/terminal.js";
import { printWritten } from "../output/written.js";
import { printFilled } from "./grade.js";

export function printExamNotes({ variantsWarning, changedFor, status }: Exam): void {
  const warn = (text: string): void => print(`${text}\n`, "yellow");
  if (variantsWarning)
    warn(phrase("grading.examVariants", { variantsWarning: say(variantsWarning) }));
  if (changedFor.length > 0) {
    const names = oneLine(listed(changedFor.map(({ name }) => name)));
    warn(phrase("grading.examChanged", { names }));
  }
  if (status !== "open") warn(phrase("grading.examClosed"));
}

export function printMarks(
  { gradebook, pages, edited, backup, filled, outdated }: Published,
  lms?: Roster,
): void {
  print(phrase("grading.examMarked"));
  if (edited.length > 0)
    print(oneLine(phrase("grading.examKeptPoints", { edited: listed(edited) })));
  if (lms && filled) {
    const replaced = filled.replaced.map(({ who }) => ({
      who,
      why: message("gradebook.isReplaced"),
    }));
    printFilled(lms, { ...filled, replaced }, phrase("grading.examAgain"));
  }
  if (outdated) print(oneLine(phrase("grading.examOutdated", { outdated })), "yellow");
  printWritten([
    gradebook,
    filled?.path,
    phrase("grading.examPagesIn", { pages }),
    backup && phrase("grading.backupIn", { backup }),
  ]);
}
