// CSV that a spreadsheet opens safely.
// The package's default build needs Node. This one runs anywhere.
import { stringify } from "csv-stringify/browser/esm/sync";

/** Give a number as a number: text that starts with a minus sign is taken for a formula. */
export type Cell = string | number | null | undefined;

/** Without this mark, Excel reads the file in the system's own encoding and garbles accents. */
const BYTE_ORDER_MARK = "\uFEFF";

/** A whole file, or the start of one. The first row is the headings. */
export function csvFile(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + csvRows(rows);
}

/** Further rows. Text that could be a formula gets an apostrophe in front. */
export function csvRows(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], {
    record_delimiter: "\r\n",
    escape_formulas: true,
    quoted_match: /[\r\n;\t]/,
    cast: { string: escapeFormulas },
  });
}

/**
 * The library guards only a cell's first character. But a spreadsheet may trim spaces, and in
 * Spanish it splits a line at semicolons, where a comma-separated file's quotes mean nothing to it.
 */
function escapeFormulas(text: string): string {
  return text.replace(/(^\s|[;\t\r\n])([\s"]*)(?=[=+\-@])/g, "$1'$2");
}
