import { readAnswers } from "../../../sim/session/files/answers.js";
import { isBlank, storedAnswers } from "../../../sim/sheet/answers.js";
import { keyOf } from "../../../sim/sheet/key.js";
import { markSheet } from "../../../sim/sheet/mark.js";
import { sheetOf } from "../../../sim/sheet/sheet.js";
import type { Verdict } from "../protocol/messages.js";
import type { ClassLab } from "../storage/lab.js";
import type { StudentFolder } from "../storage/student-folder.js";

/**
 * How far a student is with the teacher's exercise. Its `expect` would say nothing of that, since
 * the run is right whatever they write. Of several sheets, it is the one with the most answers.
 */
export function sheetVerdict({ loaded }: ClassLab, folder: StudentFolder): Verdict | undefined {
  const stored = readAnswers(folder);
  const attempts = loaded.exercises.flatMap(({ exercise }) => {
    const sheet = sheetOf(exercise, loaded.labels);
    if (!sheet) return [];
    const answers = storedAnswers(sheet, (key) => stored[key]);
    const answered = sheet.rows.filter((row) => !isBlank(answers, row)).length;
    return { exercise, sheet, answers, answered };
  });
  const [fullest] = attempts.sort((a, b) => b.answered - a.answered);
  if (!fullest) return undefined;
  const { exercise, sheet, answers, answered } = fullest;
  const { earned, total } = markSheet(sheet, keyOf(exercise), answers);
  return { kind: "sheet", earned, answered, rows: total };
}
