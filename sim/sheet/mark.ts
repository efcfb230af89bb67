import type { Answers } from "./answers.js";
import { markArrivals } from "./arrivals/mark-arrivals.js";
import type { Key } from "./key.js";
import { earns, type Marks } from "./marks.js";
import type { Sheet } from "./sheet.js";
import { markSteps } from "./steps/mark-steps.js";

/** Marks each row against the key, and against the student's own earlier rows. */
export function markSheet(sheet: Sheet, key: Key, answers: Answers): Marks {
  const rows =
    sheet.form === "arrivals"
      ? markArrivals(sheet, key.posts, answers)
      : markSteps(sheet, key.steps, answers);
  const right = rows.filter(({ verdict }) => verdict === "right").length;
  return { rows, right, earned: rows.filter(earns).length, total: rows.length };
}
