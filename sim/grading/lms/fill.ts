// The rows of grades.csv, as the teacher has left them, written into a platform's gradebook.
import { type Message, message } from "../../messages/message.js";
import { listed } from "../../spelling.js";
import { type EarlierRow, editsIn, hasEditedScore } from "../edits.js";
import type { Status } from "../grade.js";
import { numberIn } from "../sheet.js";
import { type CsvCell, withValues } from "./csv-cells.js";
import { labelOf, matcherFor } from "./matching.js";
import type { LmsGradebook } from "./read.js";
import { type Enrolled, localNumber, plainText } from "./roster.js";

export const FILLED_GRADEBOOK = "gradebook.csv";

const NEEDS_REVIEW: Status = "needs review";

export interface Note {
  who: string;
  why: Message;
}

export interface Filled {
  text: string;
  /** How many students got a grade. */
  count: number;
  /** Submissions that are nobody's for certain. */
  unmatched: Note[];
  /** Students of the gradebook for whom there is no submission. */
  absent: string[];
  /** Students with a submission, whose cell was left as it was. */
  skipped: Note[];
  /** Students who had another grade there. */
  replaced: Note[];
}

/** `total` is the rubric's, for a row that the teacher added with only its points. */
export function fill(gradebook: LmsGradebook, rows: readonly EarlierRow[], total: number): Filled {
  const { students, csv, hasBom } = gradebook;
  const match = matcherFor(gradebook);
  const unmatched: Note[] = [];
  const rowsOf = new Map<Enrolled, EarlierRow[]>(students.map((student) => [student, []]));
  const undecided = new Set<Enrolled>();
  for (const row of rows) {
    const { student = "", id = "" } = row.cells;
    const path = row.written.submission ?? "";
    if ((student + id).trim() === "") continue;
    const isIdTyped = editsIn(row).includes("id") || path === "";
    const found = match({ student, id: id.trim(), path, isIdTyped });
    if ("students" in found) for (const each of found.students) rowsOf.get(each)?.push(row);
    else {
      unmatched.push({
        who: id && id !== student ? `${student} (${id})` : student,
        why: found.why,
      });
      for (const each of found.candidates) undecided.add(each);
    }
  }

  const values = new Map<CsvCell, string>();
  const filled: Omit<Filled, "text" | "count"> = {
    unmatched,
    absent: [],
    skipped: [],
    replaced: [],
  };
  for (const [student, own] of rowsOf) {
    const who = labelOf(student);
    if (own.length === 0) {
      if (undecided.has(student))
        filled.skipped.push({ who, why: message("gradebook.mayBeTheirs") });
      else filled.absent.push(who);
      continue;
    }
    const grade = student.locked ?? gradeOf(own, gradebook, total);
    if (typeof grade !== "number") {
      filled.skipped.push({ who, why: grade });
      continue;
    }
    const before = student.grade.value.trim();
    const now = grade.toFixed(2).replace(".", gradebook.decimalMark);
    values.set(student.grade, now);
    if (before !== "" && localNumber(before) !== localNumber(now))
      filled.replaced.push({ who, why: message("gradebook.isNow", { before, now }) });
  }
  return {
    ...filled,
    text: (hasBom ? "\uFEFF" : "") + withValues(csv, values),
    count: values.size,
  };
}

/** On the platform's scale, or else why there is none. */
function gradeOf(
  rows: readonly EarlierRow[],
  { maximum, takesExtraCredit, platform }: LmsGradebook,
  total: number,
): number | Message {
  const counted = rows.filter(({ cells }) => cells.points?.trim());
  const [row, other] = counted;
  if (!row) return message("gradebook.emptyPoints");
  if (other) {
    const names = counted.map(({ cells }) => cells.feedback || (cells.student ?? ""));
    return message("gradebook.severalMatch", { count: counted.length, names: listed(names) });
  }
  const { points = "", status = "", "out of": outOf } = row.cells;
  if (plainText(status) === NEEDS_REVIEW) return message("gradebook.needsReview");
  if (hasEditedScore(row) && !editsIn(row).some((key) => key === "points" || key === "out of"))
    return message("gradebook.partChanged");
  const fraction = numberIn(points) / (outOf?.trim() ? numberIn(outOf) : total);
  if (!Number.isFinite(fraction) || fraction < 0)
    return message("gradebook.notAGrade", { points, outOf: outOf || total });
  if (fraction > 1 && !takesExtraCredit)
    return message("gradebook.overMaximum", { points, platform });
  // The precision keeps 1.005 from rounding down, as the nearest double would.
  return Math.round(Number((fraction * maximum * 100).toPrecision(12))) / 100;
}
