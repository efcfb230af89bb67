import stringWidth from "fast-string-width";
import { decimal } from "./language.js";
import { oneLine } from "./terminal.js";

const GAP = "  ";
/** A number with or without its unit, or the dash that stands for none. */
const FIGURE = /^([+\-<>]?\d[\d.,]*( ?\S{1,3})?|-|)$/;

/** Rows as aligned lines, headings first. Figures line up on the right. Widths are in columns. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? decimal(cell) : oneLine(cell))),
  );
  const columns = (cells[0] ?? []).map((_, column) => {
    const texts = cells.map((row) => row[column] ?? "");
    return {
      width: texts.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0),
      figures: texts.slice(1).every((text) => FIGURE.test(text)),
    };
  });
  return cells.map((row) =>
    columns
      .map(({ width, figures }, column) => {
        const text = row[column] ?? "";
        const padding = " ".repeat(width - stringWidth(text));
        return figures ? padding + text : text + padding;
      })
      .join(GAP)
      .trimEnd(),
  );
}
