import { randomInt } from "node:crypto";

/** None of these can be mistaken for another on a projector. */
const LEGIBLE = "abcdefghjkmnpqrstuvwxyz23456789";

/** Short enough to type, and at 59 bits still far beyond guessing over a network. */
export function newJoinCode(): string {
  const group = () => Array.from({ length: 4 }, () => LEGIBLE[randomInt(LEGIBLE.length)]).join("");
  return [group(), group(), group()].join("-");
}
