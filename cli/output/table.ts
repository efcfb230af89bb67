import { oneLine } from "./terminal.js";

const GAP = "  ";
/** A number with or without its unit, or the dash that stands for none. */
const FIGURE = /^([+\-<>]?\d[\d.,]*( ?\S{1,3})?|-|)$/;

/** Rows as aligned lines, the first row being the headings. Figures line up on the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const columns = (cells[0] ?? []).map((_, column) => {
    const texts = cells.map((row) => row[column] ?? "");
    return {
      width: texts.reduce((widest, text) => Math.max(widest, text.length), 0),
      figures: texts.slice(1).every((text) => FIGURE.test(text)),
    };
  });
  return cells.map((row) =>
    columns
      .map(({ width, figures }, column) => {
        const text = row[column] ?? "";
        return figures ? text.padStart(width) : text.padEnd(width);
      })
      .join(GAP)
      .trimEnd(),
  );
}
