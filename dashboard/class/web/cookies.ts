// The secrets that a browser keeps: the teacher's, and those of the benches that were joined from it.
import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import type { CookieOptions } from "express";
import { revisionOf } from "../../../sim/files/revision.js";
import { isToken } from "../../server/tokens.js";
import type { Student } from "../storage/class-file.js";
import type { ClassFolder } from "../storage/class-folder.js";
import type { Listening } from "./addresses.js";

interface Cookie {
  name: string;
  value: string;
}

/**
 * The teacher's secret goes in a cookie, as the address bar may be on the projector. Cookies do not
 * tell ports apart, so each class has a name of its own for it.
 */
export function teacherCookie({ contents: { joinCode, teacherToken } }: ClassFolder): Cookie {
  return { name: `irqlab-${revisionOf(joinCode)}`, value: teacherToken };
}

/** It is set for the join link's path, which is each class's own. */
export function benchCookie({ number, token }: Student): Cookie {
  return { name: `irqlab-bench-${number}`, value: token };
}

export function hasCookie({ headers }: IncomingMessage, { name, value }: Cookie): boolean {
  const given = parseCookie(headers.cookie ?? "")[name];
  return given !== undefined && isToken(given, value);
}

/** For a cookie that lasts until the browser closes. */
export function cookieOptions({ publicUrl }: Listening): CookieOptions {
  // With no path, a browser keeps it for the request's own folder, wherever a proxy has put that.
  return { path: "", httpOnly: true, sameSite: "lax", secure: publicUrl?.protocol === "https:" };
}
