// A CSV whose cells know their place in its text, so that one can change and no other byte does.

import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { stringify } from "csv-stringify/browser/esm/sync";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";

export interface CsvCell {
  value: string;
  /** Offsets in the text, quotes included. */
  start: number;
  end: number;
}

export interface CsvRow {
  /** Where it starts, from 1. */
  line: number;
  cells: CsvCell[];
}

export interface Csv {
  file: string;
  text: string;
  delimiter: string;
  headings: string[];
  /** Those under the headings, but for the empty ones. */
  rows: CsvRow[];
}

const LINE_BREAKS = ["\r\n", "\n", "\r"];

/** The first heading of a gradebook is one word, so the first delimiter in the text is its own. */
export function readCsv(text: string, file: string): Csv {
  const delimiter = /[,;\t]/.exec(text)?.[0] ?? ",";
  let offset = 0;
  let line = 1;
  const all = recordsIn(text, delimiter, file).map((values): CsvRow => {
    const rowStart = offset;
    const cells = values.map((value, index): CsvCell => {
      const start = index === 0 ? offset : offset + delimiter.length;
      offset =
        start + (text[start] === '"' ? value.replaceAll('"', '""').length + 2 : value.length);
      return { value, start, end: offset };
    });
    offset += text.startsWith("\r\n", offset) ? 2 : 1;
    const row = { line, cells };
    line += text.slice(rowStart, offset).split(/\r\n|\n|\r/).length - 1;
    return row;
  });
  const [first, ...rows] = all.filter(({ cells }) => cells.some(({ value }) => value.trim()));
  const headings = first?.cells.map(({ value }) => value.trim()) ?? [];
  return { file, text, delimiter, headings, rows };
}

export const valueAt = (row: CsvRow | undefined, column: number): string =>
  row?.cells[column]?.value.trim() ?? "";

/** Throws `InputError` if the row ends before that column. */
export function cellAt({ file, headings }: Csv, { line, cells }: CsvRow, column: number): CsvCell {
  const cell = cells[column];
  if (cell && cells.length <= headings.length) return cell;
  throw new InputError({
    file,
    line,
    cause: message("gradebook.rowLength", { cells: cells.length, headings: headings.length }),
    remedy: message("gradebook.downloadAgain"),
  });
}

export function withValues({ text, delimiter }: Csv, values: ReadonlyMap<CsvCell, string>): string {
  let result = "";
  let offset = 0;
  for (const [{ start, end }, value] of [...values].sort(([a], [b]) => a.start - b.start)) {
    const quoted = text[start] === '"';
    result += text.slice(offset, start) + stringify([[value]], { delimiter, quoted, eof: false });
    offset = end;
  }
  return result + text.slice(offset);
}

function recordsIn(text: string, delimiter: string, file: string): string[][] {
  try {
    return parse(text, { delimiter, record_delimiter: LINE_BREAKS, relax_column_count: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError({
      file,
      line: Number(error.lines),
      cause: message("gradebook.badQuote"),
      remedy: message("gradebook.downloadAgain"),
    });
  }
}
