import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 128 random bits. */
export function newToken(): string {
  return randomBytes(16).toString("hex");
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The time that this takes tells nothing of how near `given` came. */
export function isToken(given: string, token: string): boolean {
  return timingSafeEqual(digest(given), digest(token));
}
