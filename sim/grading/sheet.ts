// The gradebook's CSV as a teacher may have left it: sorted, with columns and rows of their own,
// and saved by a spreadsheet that writes semicolons and decimal commas.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { stringify } from "csv-stringify/browser/esm/sync";
import { type Cell, csvRows } from "../exports/csv.js";

const DELIMITERS = [",", ";", "\t"];
/** A CSV that has these headings is a gradebook. */
const REQUIRED = ["student", "points", "feedback"];

export interface Sheet {
  delimiter: string;
  /** As many as the longest row has cells. */
  headings: string[];
  rows: string[][];
}

/** Undefined if it is not a gradebook. */
export function readSheet(text: string): Sheet | undefined {
  for (const delimiter of DELIMITERS) {
    const [first = [], ...rows] = rowsIn(text, delimiter);
    if (!REQUIRED.every((heading) => first.includes(heading))) continue;
    const length = rows.reduce((most, row) => Math.max(most, row.length), first.length);
    return { delimiter, headings: Array.from({ length }, (_, index) => first[index] ?? ""), rows };
  }
  return undefined;
}

/** Writes each cell as it is, since the teacher's formulas and negative numbers are theirs. */
export function sheetText({ delimiter, headings, rows }: Sheet): string {
  const options = { delimiter, bom: true, record_delimiter: "\r\n", quoted_match: /[\r\n;\t]/ };
  return stringify([headings, ...rows], options);
}

/** A cell of irqlab's own as the sheet is to hold it, in which no text can be a formula. */
export function cellText(cell: Cell, delimiter: string): string {
  if (typeof cell === "number") return String(cell).replace(".", delimiter === ";" ? "," : ".");
  return parse(csvRows([[cell]]))[0]?.[0] ?? "";
}

/** NaN unless the cell is a number, with a decimal point or comma. */
export function numberIn(cell = ""): number {
  return /^-?\d+([.,]\d+)?$/.test(cell.trim()) ? Number(cell.replace(",", ".")) : Number.NaN;
}

/** A spreadsheet writes numbers in its own way, which is no edit. */
export function sameCell(a = "", b = ""): boolean {
  return a === b || numberIn(a) === numberIn(b);
}

function rowsIn(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
    });
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}
