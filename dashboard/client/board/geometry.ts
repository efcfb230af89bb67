// The shapes of the board's drawing. Lengths are in pixels before it is scaled to fit.
import type { Lead, Part } from "./parts.js";

export const SIDES = ["left", "right"] as const;
export type BoardSide = (typeof SIDES)[number];

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Pad extends Point {
  pin: string;
  side: BoardSide;
}

export type PadOf = (lead: Lead) => Pad | undefined;

export interface Card extends Box {
  part: Part;
  side: BoardSide | "top";
  ends: (Point & { lead: Lead })[];
}

export interface Wire {
  lead: Lead;
  /** Its corners, from the part to the pin. */
  path: Point[];
}

export interface Layout {
  width: number;
  height: number;
  board: Box;
  pads: Pad[];
  cards: Card[];
  wires: Wire[];
}

/** The part of its width that has anything in it. */
export function usedWidth({ board, cards, wires }: Layout): { left: number; width: number } {
  const xs = [
    ...[board, ...cards].flatMap(({ x, width }) => [x, x + width]),
    ...wires.flatMap(({ path }) => path.map(({ x }) => x)),
  ];
  const left = Math.min(...xs);
  return { left, width: Math.max(...xs) - left };
}
