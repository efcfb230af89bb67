// A student's answers to a sheet, and the form in which they are stored: one text for each row.
import { type Cells, COLUMNS, type Column, type Sheet, type SheetRow } from "./sheet.js";

/** By row id. A row that is missing is blank. */
export type Answers = Record<string, Cells>;

/** Five of these fit in one stored answer. The rest of a longer text is not read. */
export const MOST_CELL_LENGTH = 380;

/** The key of a row among a bench's other answers. */
export const answerKey = (sheet: Sheet, row: SheetRow): string => `sheet/${sheet.id}/${row.number}`;

/** A line for each cell, as in "queue: L21 L31". It is "" if all are empty. */
export function writeCells(cells: Cells): string {
  const line = (column: Column): string =>
    `${column}: ${cells[column]?.replace(/[\r\n]+/g, " ").slice(0, MOST_CELL_LENGTH)}`;
  return COLUMNS.filter((column) => cells[column])
    .map(line)
    .join("\n");
}

export function readCells(stored: string): Cells {
  const lines = stored.split("\n");
  return Object.fromEntries(
    COLUMNS.flatMap((column) => {
      const line = lines.find((each) => each.startsWith(`${column}: `));
      return line === undefined ? [] : [[column, line.slice(column.length + 2)]];
    }),
  );
}

/** `storedAt` gives the text under a key, if there is one. */
export function storedAnswers(
  sheet: Sheet,
  storedAt: (key: string) => string | undefined,
): Answers {
  const cellsOf = (row: SheetRow): Cells => readCells(storedAt(answerKey(sheet, row)) ?? "");
  return Object.fromEntries(sheet.rows.map((row) => [row.id, cellsOf(row)]));
}

/** The rows that have an answer, by sheet id and then by row number. `stored` is the texts, by key. */
export function answersBySheet(stored: Record<string, string>): Map<string, Map<string, Cells>> {
  const sheets = new Map<string, Map<string, Cells>>();
  for (const [key, text] of Object.entries(stored)) {
    const [, id, number] = /^sheet\/([^/]+)\/([\d.]+)$/.exec(key) ?? [];
    if (id === undefined || number === undefined) continue;
    sheets.set(id, (sheets.get(id) ?? new Map<string, Cells>()).set(number, readCells(text)));
  }
  return sheets;
}

/** The cells that the row asks for, each "" if it is empty. */
export function askedCells(answers: Answers, row: SheetRow): Cells {
  const textOf = (column: Column): string =>
    (answers[row.id]?.[column] ?? "").slice(0, MOST_CELL_LENGTH).trim();
  return Object.fromEntries(row.asks.map((column) => [column, textOf(column)]));
}

export const isBlank = (answers: Answers, row: SheetRow): boolean =>
  Object.values(askedCells(answers, row)).every((text) => text === "");
