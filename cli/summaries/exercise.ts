import type { Exercise } from "../../sim/engine/exercise/exercise.js";
import { keyOf } from "../../sim/sheet/key.js";
import { keyCells, NOTHING } from "../../sim/sheet/key-cells.js";
import { sheetOf } from "../../sim/sheet/sheet.js";
import { givenText, rowText, SHEET_WORDS, shownColumns } from "../../sim/sheet/words.js";
import { language } from "../output/language.js";
import { table } from "../output/table.js";
import { oneLine } from "../output/terminal.js";

/** The sheet with its answers. An exercise that is too long for a sheet gives no lines. */
export function exerciseKey(exercise: Exercise): string[] {
  const sheet = sheetOf(exercise);
  if (!sheet) return [];
  const answers = keyCells(sheet, keyOf(exercise), language());
  const columns = shownColumns(sheet);
  const rows = sheet.rows.map((row) => [
    `${row.number}: ${rowText(sheet, row, language())}`,
    ...columns.map((column) => answers[row.id]?.[column] ?? givenText(row, column, language())),
  ]);
  const headings = [
    SHEET_WORDS[language()].key,
    ...columns.map((column) => SHEET_WORDS[language()].columns[column]),
  ];
  return table([
    headings,
    ...rows.map((cells) => cells.map((text) => (text === NOTHING ? "-" : oneLine(text, 100)))),
  ]);
}
