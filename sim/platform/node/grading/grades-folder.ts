// The folder of `irqlab grade`: new grades join the earlier ones, and all is published together.

import { accessSync, constants, existsSync, opendirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Cell } from "../../../exports/csv.js";
import type { Language } from "../../../exports/html/words.js";
import {
  type Earlier,
  GRADEBOOK,
  RECORD,
  readEarlier,
  recordText,
} from "../../../grading/earlier-gradebook.js";
import { type EarlierRow, hasEditedScore, withEdits } from "../../../grading/edits.js";
import { weightOf } from "../../../grading/grade.js";
import {
  AFTER_CHECKS,
  type Author,
  BEFORE_CHECKS,
  type Column,
  caseFolded,
  checkColumns,
  isCheck,
  type MarkingScheme,
  pageNames,
  type Row,
} from "../../../grading/gradebook.js";
import { FILLED_GRADEBOOK, type Filled, fill } from "../../../grading/lms/fill.js";
import { checkSameAssignment } from "../../../grading/lms/matching.js";
import type { LmsGradebook } from "../../../grading/lms/read.js";
import { authorOf, pair, removedRows } from "../../../grading/pairing.js";
import { cellText, sheetText } from "../../../grading/sheet.js";
import { byName } from "../../../grading/submissions.js";
import { message } from "../../../messages/message.js";
import { InputError } from "../../../problem.js";
import { namesIn } from "../../../scenario/locate.js";
import { listed } from "../../../spelling.js";
import { type Content, writeTogether } from "../atomic-write.js";
import { checkWritable } from "../destination.js";
import { disk } from "../disk.js";
import { isWrittenByIrqlab } from "../signature.js";

export const PAGES = "feedback";
const BACKUPS = "earlier";

/** One run of `irqlab grade`. */
export interface Batch {
  out: string;
  rubric: MarkingScheme;
  language: Language;
  /** The paths that the teacher gave. */
  given: readonly string[];
  authors: readonly Author[];
  /** The learning platform's, to fill in. */
  lms?: LmsGradebook;
}

export interface Graded {
  cells: Record<string, Cell>;
  /** The `reason` cell in every language. */
  reasons?: string[];
  page: string;
}

export interface Published {
  /** The batch's rows, as the gradebook has them. */
  rows: Row[];
  gradebook: string;
  pages: string;
  /** How many other rows it has. */
  others: number;
  /** Students whose points are still the teacher's own. */
  edited: string[];
  /** Students whose earlier row was of work that lay somewhere else. */
  replaced: string[];
  /** Students whose work is gone, and so their rows. */
  removed: string[];
  /** The folder with a copy of all that was replaced or removed. */
  backup?: string;
  /** The learning platform's gradebook, if one was given. */
  filled?: Filled & { path: string };
  /** One that an earlier run filled in, and that this run has not brought up to date. */
  outdated?: string;
}

/** Throws the `InputError` that `publish` would, before the long work. It makes nothing. */
export function checkFolder(batch: Batch): void {
  const { out, lms } = batch;
  let nearest = resolve(out, PAGES);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    opendirSync(nearest).closeSync();
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw new InputError({
      cause: message("grading.outNotMade", {
        out,
        code: (error as NodeJS.ErrnoException).code ?? "",
      }),
      remedy: message("grading.outNotMadeRemedy"),
    });
  }
  if (existsSync(out)) checkWritable("out", resolve(out, GRADEBOOK));
  if (existsSync(out) && lms) checkWritable("out", resolve(out, FILLED_GRADEBOOK));
  if (lms) checkSameAssignment(lms, batch.authors);
  planFor(batch);
}

/**
 * `graded` is in the order of the batch's authors. The gradebook is read again here, since the
 * teacher may have saved it meanwhile. Throws `InputError`, and has then changed nothing.
 */
export function publish(batch: Batch, graded: readonly Graded[]): Published {
  const { out, rubric, authors, lms } = batch;
  const { earlier, pairs, gone, others } = planFor(batch);
  const { delimiter, sameChecks } = earlier;
  const names = namePages(batch, pairs, others);

  const fresh = authors.map((author, index) => {
    const cells = { ...graded[index]?.cells, feedback: `${PAGES}/${names.get(author)}` };
    const written: Row = Object.fromEntries(
      Object.entries(cells).map(([key, cell]) => [key, cellText(cell, delimiter)]),
    );
    const before = pairs.get(author);
    const reasons = (graded[index]?.reasons ?? []).map((each) => cellText(each, delimiter));
    return {
      before,
      written,
      cells: before ? withEdits(written, before, sameChecks, batch.language, reasons) : written,
    };
  });
  const all = mergedRows(
    earlier.rows.filter((row) => !gone.has(row)),
    fresh,
  );

  const columns = columnsFor(batch, earlier);
  const headings = columns.map(({ heading }) => heading);
  const rows = all.map(({ cells }) => columns.map(({ key }) => cells[key] ?? ""));
  const pages = authors.map(
    (author, index) => [join(PAGES, names.get(author) ?? ""), graded[index]?.page ?? ""] as const,
  );
  const linked = new Set([...names.values(), ...others.flatMap(pagesOf)].map(caseFolded));
  const stale = namesIn(disk, join(out, PAGES))
    .filter((name) => !linked.has(caseFolded(name)) && isOwnPage(out, name))
    .map((name) => [join(PAGES, name), null] as const);
  const record = recordText(
    rubric,
    columns,
    all.map(({ written }) => written).filter(({ feedback }) => feedback),
  );
  const filled = lms && fill(lms, all, weightOf(rubric.criteria));
  const filledPath = join(out, FILLED_GRADEBOOK);
  const backup = writeWithBackup(
    out,
    [
      [GRADEBOOK, sheetText({ delimiter, headings, rows })],
      ...(filled ? [[FILLED_GRADEBOOK, filled.text] as const] : []),
      ...pages,
      ...stale,
    ],
    record,
  );

  const students = (list: Iterable<EarlierRow>) =>
    [...list].map(({ cells }) => cells.student ?? "");
  const moved = [...pairs].filter(
    ([{ path }, row]) => resolve(path) !== resolve(authorOf(row).path),
  );
  return {
    rows: fresh.map(({ cells }) => cells),
    gradebook: join(out, GRADEBOOK),
    pages: join(out, PAGES),
    others: others.length,
    edited: students([...pairs.values()].filter(hasEditedScore)),
    replaced: students(moved.map(([, row]) => row)),
    removed: students(gone),
    backup,
    filled: filled && { ...filled, path: filledPath },
    outdated: !filled && existsSync(filledPath) ? filledPath : undefined,
  };
}

function planFor({ out, rubric, given, authors }: Batch) {
  const earlier = readEarlier(disk, out, rubric);
  const pairs = pair(disk, authors, earlier.rows);
  const paired = new Set(pairs.values());
  const gone = removedRows(earlier.rows, paired, given);
  const others = earlier.rows.filter((row) => !paired.has(row) && !gone.has(row));
  const outdated = earlier.sameChecks ? [] : others.filter(({ written }) => written.feedback);
  if (outdated.length === 0) return { earlier, pairs, gone, others };
  throw new InputError({
    file: join(out, GRADEBOOK),
    cause: message("grading.otherRubric", {
      outdated: listed(outdated.map((row) => authorOf(row).student)),
    }),
    remedy: message("grading.otherRubricRemedy"),
  });
}

/** Each fresh row takes its earlier one's place. An order that the teacher has chosen stays. */
function mergedRows(
  earlier: EarlierRow[],
  fresh: (EarlierRow & { before?: EarlierRow })[],
): EarlierRow[] {
  const regraded = new Map(fresh.map((row) => [row.before, row]));
  const all = [
    ...earlier.map((row) => regraded.get(row) ?? row),
    ...fresh.filter(({ before }) => !before),
  ];
  const order = (a: EarlierRow, b: EarlierRow): number =>
    byName(a.cells.student ?? "", b.cells.student ?? "");
  const wasSorted = earlier.every((row, index) => order(earlier[index - 1] ?? row, row) <= 0);
  return wasSorted ? all.sort(order) : all;
}

/** The teacher's columns stay where they are, among irqlab's. */
function columnsFor({ rubric, language }: Batch, { columns, sameChecks }: Earlier): Column[] {
  const named = (key: string): Column => ({ key, heading: key });
  const ours = [
    ...BEFORE_CHECKS.map(named),
    ...checkColumns(rubric, language),
    ...AFTER_CHECKS.map(named),
  ];
  const result = columns
    .filter(({ key }) => sameChecks || !isCheck(key))
    .map((column) => ours.find(({ key }) => key === column.key) ?? column);
  for (const [index, column] of ours.entries()) {
    if (!result.includes(column))
      result.splice(result.indexOf(ours[index - 1] as Column) + 1, 0, column);
  }
  return result;
}

/** A student's page keeps its name. A new one takes neither another's, nor a file of the teacher's. */
function namePages(
  { out, authors }: Batch,
  pairs: Map<Author, EarlierRow>,
  others: EarlierRow[],
): Map<Author, string> {
  const foreign = namesIn(disk, join(out, PAGES)).filter((name) => !isOwnPage(out, name));
  const taken = [...foreign, ...others.flatMap(pagesOf)];
  const names = new Map<Author, string>();
  for (const [author, row] of pairs) {
    const [name] = authorOf(row).student === author.student ? pagesOf(row) : [];
    if (name === undefined || taken.some((each) => caseFolded(each) === caseFolded(name))) continue;
    names.set(author, name);
    taken.push(name);
  }
  const unnamed = authors.filter((author) => !names.has(author));
  for (const [index, name] of pageNames(unnamed, taken).entries())
    names.set(unnamed[index] as Author, name);
  return names;
}

/** The name of the row's page, if its cell still leads to one in the pages' folder. */
function pagesOf({ cells }: EarlierRow): string[] {
  return /^feedback\/([\p{L}\p{M}\p{N}_-]+\.html)$/u.exec(cells.feedback ?? "")?.slice(1) ?? [];
}

const isOwnPage = (out: string, name: string): boolean =>
  isWrittenByIrqlab(join(out, PAGES, name), "feedback");

/** Returns the folder that has the earlier gradebook and each page that changed, if any file did. */
function writeWithBackup(
  out: string,
  files: (readonly [string, string | null])[],
  record: string,
): string | undefined {
  const old = (name: string) =>
    existsSync(join(out, name)) ? readFileSync(join(out, name)) : undefined;
  const changed = files.filter(
    ([name, text]) => text === null || !old(name)?.equals(Buffer.from(text)),
  );
  const saved = new Set(changed.length > 0 ? [GRADEBOOK, ...changed.map(([name]) => name)] : []);
  const last = Math.max(
    0,
    ...namesIn(disk, join(out, BACKUPS)).map(Number).filter(Number.isSafeInteger),
  );
  const backup = join(out, BACKUPS, String(last + 1));
  const copies = [...saved].flatMap((name): [string, Content][] => {
    const bytes = old(name);
    return bytes ? [[join(backup, name), bytes]] : [];
  });
  writeTogether([
    ...copies,
    ...changed.map(([name, text]) => [join(out, name), text] as const),
    [join(out, RECORD), record],
  ]);
  return copies.length > 0 ? backup : undefined;
}
