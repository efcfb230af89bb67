// How much room a part's card needs. The figures agree with part.css.
import type { Part } from "./parts.js";

export const CARD_WIDTH = 170;
const HEIGHTS = { plain: 50, control: 26, value: 16, text: 38 };

export function cardHeight({ kind: { accepts }, model }: Part): number {
  const { set, send, turn, press, pulse } = accepts;
  const controls = [set && set.kind !== "flag", send, turn, model && (press || pulse)];
  return (
    HEIGHTS.plain +
    controls.filter(Boolean).length * HEIGHTS.control +
    (model ? model.values.length * HEIGHTS.value + (model.hasText ? HEIGHTS.text : 0) : 0)
  );
}

/** An LCD that is wider than this gets smaller characters. */
const WIDEST_SCREEN = 440;

export const digitCount = ({ leads }: Part): number =>
  Math.max(1, leads.filter(({ key, pin }) => key === "digits" && pin !== null).length);

/** `across` and `down` are in dots: a character is 5 by 8, with one between, and the frame takes 11. */
export function lcdSize({ config }: Part): Record<"columns" | "rows" | "across" | "down", number> {
  const [columns, rows] = [Number(config.columns ?? 16), Number(config.rows ?? 2)];
  return { columns, rows, across: 6 * columns + 11, down: 9 * rows + 11 };
}

/** Of the face of a display. */
export function screenSize(part: Part): { width: number; height: number } {
  if (part.config.type !== "lcd") return { width: 33 * digitCount(part) + 8, height: 50 };
  const { across, down } = lcdSize(part);
  const dot = Math.min(2.2, WIDEST_SCREEN / across);
  return { width: Math.round(across * dot), height: Math.round(down * dot) };
}
