import { arrivalRow, type Post } from "../../engine/exercise/log.js";
import { type Answers, askedCells, isBlank } from "../answers.js";
import { markOf, type Reason, type RowMark, type RowOutcome, wrongMark } from "../marks.js";
import { folded, readTime } from "../read-text.js";
import type { Cells, Column, Sheet, SheetRow } from "../sheet.js";
import { allowedOutcomes } from "../words.js";
import { checkOwnRow } from "./check-own-row.js";
import { readOutcome } from "./read-outcome.js";
import type { Entry, Times } from "./schedule.js";

const TIME_COLUMNS = ["arrives", "starts", "ends", "wait"] as const;

const NO_WAIT = /^(?:no|sin|does not) (?:wait|espera)\W*$/;

function keyEntry(row: SheetRow, posts: Post[]): Entry {
  const post = posts.find(({ id }) => id === row.id);
  if (!post?.outcome) {
    return { row, arrives: null, starts: null, ends: null, wait: null, outcome: "unposted" };
  }
  const { arrivesMs, startsMs, endsMs, waitMs } = arrivalRow(post);
  const { outcome } = post;
  return { row, arrives: arrivesMs, starts: startsMs, ends: endsMs, wait: waitMs, outcome };
}

/** A row with times and no outcome is handled. `fault` is for a cell that cannot be read. */
function readEntry(
  cells: Cells,
  right: Entry,
  among: RowOutcome[],
): { entry: Entry; fault?: [Column, Reason] } {
  const { row } = right;
  const typed = cells.outcome ?? "";
  const meanings = readOutcome(typed, among);
  const entry: Entry = { ...right, outcome: meanings?.[0] ?? "handled" };
  let fault: [Column, Reason] | undefined;
  for (const column of TIME_COLUMNS.filter((each) => row.asks.includes(each))) {
    const text = cells[column] ?? "";
    const ms =
      column === "wait" && NO_WAIT.test(folded(text)) ? null : readTime(text, right[column]);
    if (ms === undefined) fault ??= [column, { code: "unreadable-time", text }];
    else entry[column] = ms;
  }
  // No wait and a wait of 0 are the same thing, but a blank cell is no answer.
  if (entry.outcome === "handled" && entry.starts !== null && cells.wait) entry.wait ??= 0;
  if (entry.outcome === "rejected" && entry.wait === 0) entry.wait = null;
  if (meanings?.length === 0) {
    fault ??= ["outcome", { code: "unreadable-outcome", text: typed, among }];
  } else if (meanings && meanings.length > 1) {
    fault ??= ["outcome", { code: "ambiguous-outcome", text: typed, among: meanings }];
  } else if (!meanings && row.asks.includes("outcome") && (entry.starts ?? entry.ends) === null) {
    fault ??= ["outcome", { code: "missing-cell", column: "outcome" }];
  }
  return { entry, fault };
}

export function markArrivals(sheet: Sheet, posts: Post[], answers: Answers): RowMark[] {
  const key = sheet.rows.map((row) => keyEntry(row, posts));
  const read = key.map((right) =>
    isBlank(answers, right.row)
      ? undefined
      : readEntry(askedCells(answers, right.row), right, allowedOutcomes(sheet, right.row)),
  );
  // A blank row stands as the key has it, so that the rows after it can still be marked.
  const own = key.map((right, index) => read[index]?.entry ?? right);
  return key.map((right, index) => {
    const { id, asks } = right.row;
    const given = read[index];
    if (!given) return markOf(id, "blank");
    const { entry, fault } = given;
    if (fault) return wrongMark(id, [fault[0]], fault[1]);
    const wrong = asks.filter((each) => entry[each as keyof Times] !== right[each as keyof Times]);
    if (wrong.length === 0) return markOf(id, "right");
    const among = allowedOutcomes(sheet, right.row);
    const found = checkOwnRow({ rules: sheet.rules, own, key, entry, right, among });
    return found ? wrongMark(id, [found[0]], found[1]) : markOf(id, "follows");
  });
}
