// The gradebook that a folder has already, and irqlab's record of what it wrote there.

import { join } from "#path";
import { LANGUAGES } from "../exports/html/words.js";
import type { FileStore } from "../files/file-store.js";
import { decodeUtf8 } from "../files/text.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import * as json from "../scenario/json-field.js";
import { type EarlierRow, guessWritten } from "./edits.js";
import { weightOf } from "./grade.js";
import {
  AFTER_CHECKS,
  BEFORE_CHECKS,
  type Column,
  checkColumns,
  checkKey,
  isCheck,
  type MarkingScheme,
  type Row,
} from "./gradebook.js";
import { numberIn, readSheet, type Sheet } from "./sheet.js";

export const GRADEBOOK = "grades.csv";
/** The rows as irqlab wrote them. Where the gradebook differs, the teacher has edited it. */
export const RECORD = join(".irqlab", "grades.json");

const stored = json.object({
  version: json.oneOf(1),
  checks: json.array(json.object({ title: json.string(), weight: json.number() })),
  /** Of the checks' columns. */
  headings: json.array(json.string()),
  rows: json.array(json.record(json.string())),
});
type Stored = json.ValueOf<typeof stored>;

export interface Earlier {
  delimiter: string;
  columns: Column[];
  rows: EarlierRow[];
  /** Whether it was made with the titles and weights that the rubric has now. */
  sameChecks: boolean;
}

export function recordText(rubric: MarkingScheme, columns: Column[], rows: Row[]): string {
  const headings = columns.filter(({ key }) => isCheck(key)).map(({ heading }) => heading);
  const record: Stored = { version: 1, checks: checksOf(rubric), headings, rows };
  return `${JSON.stringify(record)}\n`;
}

/** With no rows if the folder has no gradebook. Throws `InputError` if its file is something else. */
export function readEarlier(files: FileStore, folder: string, rubric: MarkingScheme): Earlier {
  const sheet = sheetIn(files, join(folder, GRADEBOOK));
  if (!sheet) return { delimiter: ",", columns: [], rows: [], sameChecks: true };
  const record = recordIn(files, join(folder, RECORD));
  const columns = columnsOf(sheet.headings, record);
  const byPage = new Map(record?.rows.map((row) => [row.feedback, row]));
  const rows = sheet.rows.map((row): EarlierRow => {
    const cells = Object.fromEntries(columns.map(({ key }, index) => [key, row[index] ?? ""]));
    return { cells, written: byPage.get(cells.feedback) ?? guessWritten(cells) };
  });
  const sameChecks = record
    ? JSON.stringify(record.checks) === JSON.stringify(checksOf(rubric))
    : seemsMadeWith(rubric, columns, rows);
  return { delimiter: sheet.delimiter, columns, rows, sameChecks };
}

const checksOf = ({ criteria }: MarkingScheme): Stored["checks"] =>
  criteria.map(({ title, weight }) => ({ title: title.en, weight }));

function sheetIn(files: FileStore, file: string): Sheet | undefined {
  const bytes = files.stat(file) ? files.read(file) : undefined;
  if (!bytes?.length) return undefined;
  const sheet = readSheet(decodeUtf8(bytes, file));
  if (sheet) return sheet;
  throw new InputError({
    file,
    cause: message("grading.notGradebook"),
    remedy: message("grading.notGradebookRemedy"),
  });
}

/** Undefined if there is none, as in a folder that release 1.0 wrote, or if it is damaged. */
function recordIn(files: FileStore, file: string): Stored | undefined {
  try {
    return json.tryParse(stored, decodeUtf8(files.read(file), file));
  } catch {
    return undefined;
  }
}

/** A column of the teacher's own has its position as its key, since its heading may be any or none. */
function columnsOf(headings: string[], record: Stored | undefined): Column[] {
  const keys = new Set<string>();
  return headings.map((heading, index) => {
    const [, number] = /^(\d+)\. /.exec(heading) ?? [];
    const ours =
      number !== undefined &&
      (record?.headings.includes(heading) ?? index < headings.indexOf("feedback"))
        ? checkKey(Number(number))
        : [...BEFORE_CHECKS, ...AFTER_CHECKS].find((key) => key === heading);
    const key = ours === undefined || keys.has(ours) ? `column ${index}` : ours;
    keys.add(key);
    return { key, heading };
  });
}

function seemsMadeWith(rubric: MarkingScheme, columns: Column[], rows: EarlierRow[]): boolean {
  const headingsOf = (list: Column[]): string =>
    list.flatMap(({ key, heading }) => (isCheck(key) ? heading : [])).join("\n");
  const sameTitles = LANGUAGES.some(
    (language) => headingsOf(checkColumns(rubric, language)) === headingsOf(columns),
  );
  const total = weightOf(rubric.criteria);
  return sameTitles && rows.some(({ cells }) => numberIn(cells["out of"]) === total);
}
