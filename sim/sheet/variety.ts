// Whether variants keep students from copying. Only their answers count: sheets may differ in
// data on which no answer depends.
import { concat, type Message, message } from "../messages/message.js";
import { keyOf } from "./key.js";
import { keyCells } from "./key-cells.js";
import type { Variant } from "./variants.js";

/** For the teacher, if some of the variants have the same answer in every cell. */
export function sameAnswersWarning(variants: readonly Variant[]): Message | undefined {
  const keys = variants.map(({ sheet, exercise }) =>
    JSON.stringify(keyCells(sheet, keyOf(exercise), "en")),
  );
  const [all, different] = [keys.length, new Set(keys).size];
  if (different === all) return undefined;
  const cause =
    different === 1
      ? message("sheets.sameAnswers", { all })
      : message("sheets.fewAnswers", { all, different });
  const remedy =
    variants[0]?.sheet.form === "arrivals"
      ? message("sheets.widenTimes")
      : message("sheets.widenData");
  return concat(cause, " ", remedy);
}
