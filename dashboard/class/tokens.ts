import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";

/** None of these can be mistaken for another on a projector. */
const LEGIBLE = "abcdefghjkmnpqrstuvwxyz23456789";

/** 128 random bits. */
export function newToken(): string {
  return randomBytes(16).toString("hex");
}

/** Short enough to type, and at 59 bits still far beyond guessing over a network. */
export function newJoinCode(): string {
  const group = () => Array.from({ length: 4 }, () => LEGIBLE[randomInt(LEGIBLE.length)]).join("");
  return [group(), group(), group()].join("-");
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The time that this takes tells nothing of how near `given` came. */
export function isToken(given: string, token: string): boolean {
  return timingSafeEqual(digest(given), digest(token));
}
