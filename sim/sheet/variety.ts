// Whether variants keep students from copying. Only their answers count: sheets may differ in
// data on which no answer depends.
import { keyOf } from "./key.js";
import { keyCells } from "./key-cells.js";
import type { Variant } from "./variants.js";

/** For the teacher, if some of the variants have the same answer in every cell. */
export function sameAnswersWarning(variants: readonly Variant[]): string | undefined {
  const keys = variants.map(({ sheet, exercise }) =>
    JSON.stringify(keyCells(sheet, keyOf(exercise), "en")),
  );
  const [all, different] = [keys.length, new Set(keys).size];
  if (different === all) return undefined;
  const cause =
    different === 1
      ? `All ${all} variants have the same answers.`
      : `The ${all} variants have only ${different} different sets of answers.`;
  const remedy =
    variants[0]?.sheet.form === "arrivals"
      ? 'Add or widen a range in a "cost", "at" or "every", such as 20ms..30ms. A range in the data changes no time unless an "if" tests it.'
      : 'Add or widen a range such as L18..35, or add "shuffle: true".';
  return `${cause} ${remedy}`;
}
