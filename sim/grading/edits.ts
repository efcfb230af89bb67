// A three-way merge of one row: as irqlab wrote it, as the teacher left it, and as graded now.

import type { Language } from "../exports/html/words.js";
import { message, word } from "../messages/message.js";
import { LANGUAGES } from "../messages/template.js";
import { STATUSES, type Status } from "./grade.js";
import { isCheck, percentOf, type Row } from "./gradebook.js";
import { numberIn, sameCell } from "./sheet.js";

export interface EarlierRow {
  /** As the gradebook has it now. */
  cells: Row;
  /** As irqlab wrote it. */
  written: Row;
}

const NEEDS_REVIEW: Status = "needs review";

const REASONS = {
  en: {
    kept: ({ points, "out of": total }: Row) =>
      `Your points were kept, but it now earns ${points} of ${total}.`,
    status: "Your status was",
  },
  es: {
    kept: ({ points, "out of": total }: Row) =>
      `Se conservan tus puntos, pero ahora obtiene ${points} de ${total}.`,
    status: "Tu estado era",
  },
};

/** These cells belong together, so an edit to one of them keeps them all. */
/** Whether a reason has the start of "grading.fault", in any language. */
const namesFault = (reason: string): boolean =>
  LANGUAGES.some((each) => reason.includes(word(message("grading.fault", { message: "" }), each)));

const isScore = (key: string): boolean =>
  isCheck(key) || ["points", "out of", "percent"].includes(key);

/** The columns that the teacher changed or filled in. */
export function editsIn({ cells, written }: EarlierRow): string[] {
  return Object.keys(cells).filter((key) => !sameCell(cells[key], written[key]));
}

export const hasEditedScore = (row: EarlierRow): boolean => editsIn(row).some(isScore);

/** For a row of which there is no record: what irqlab cannot have written is the teacher's. */
export function guessWritten(cells: Row): Row {
  const { student = "", id = "", submission = "", feedback = "", status = "", reason = "" } = cells;
  const checks = Object.entries(cells).filter(([key]) => isCheck(key));
  const sum = Number(checks.reduce((total, [, cell]) => total + numberIn(cell), 0).toPrecision(12));
  const addsUp = percentOf(sum, numberIn(cells["out of"])) === numberIn(cells.percent);
  const score = Object.fromEntries(Object.entries(cells).filter(([key]) => isScore(key)));
  const isOurs = STATUSES.some((each) => each === status);
  return {
    student,
    id,
    submission,
    feedback,
    "graded file": cells["graded file"] ?? "",
    ...(addsUp && { ...score, points: String(sum) }),
    status: isOurs ? status : "",
    reason: status !== "graded" || namesFault(reason) ? reason : "",
  };
}

/**
 * `fresh` with the teacher's edits. Where they changed the points and the work now earns others,
 * theirs stay and the row is held. `sameChecks` is false if the rubric's checks are not as before.
 */
export function withEdits(
  fresh: Row,
  earlier: EarlierRow,
  sameChecks: boolean,
  language: Language = "en",
  /** `fresh.reason` in every language: the same reason in another is no new verdict. */
  translations: readonly string[] = [],
): Row {
  const words = REASONS[language];
  const { cells, written } = earlier;
  const keepsScore = hasEditedScore(earlier);
  const edited = new Set(editsIn(earlier));
  const isKept = (key: string): boolean => {
    if (isScore(key)) return keepsScore && (sameChecks || !isCheck(key));
    return edited.has(key) && key !== "feedback";
  };
  const row = {
    ...fresh,
    ...Object.fromEntries(Object.entries(cells).filter(([key]) => isKept(key))),
  };

  const newPoints = !sameChecks || !sameCell(fresh.points, written.points);
  const sameReason = [fresh.reason, ...translations].includes(written.reason);
  const newVerdict = newPoints || fresh.status !== written.status || !sameReason;
  const conflict = keepsScore && newPoints && !sameCell(fresh.points, cells.points);
  if (!conflict && !(newVerdict && fresh.status !== "graded")) return row;

  // The teacher's edits were about the earlier work, so they must review this row again.
  const reasons = [
    conflict && words.kept(fresh),
    fresh.reason,
    edited.has("reason") && cells.reason,
    edited.has("status") && cells.status !== NEEDS_REVIEW && `${words.status}: ${cells.status}`,
  ];
  const status = conflict ? NEEDS_REVIEW : (fresh.status ?? "");
  return { ...row, status, reason: reasons.filter(Boolean).join(" ") };
}
