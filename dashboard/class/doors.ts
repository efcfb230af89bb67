// Who may enter where. Pages and sockets both ask here, so that they cannot disagree.
import type { IncomingMessage } from "node:http";
import { revisionOf } from "../server/folder.js";
import type { Classroom } from "./classroom.js";
import type { Desk, Visitor } from "./desk.js";
import { isToken } from "./tokens.js";

type Room =
  | { kind: "join" }
  | { kind: "bench"; desk: Desk; visitor: Visitor }
  | { kind: "wall" }
  /** The teacher's link, which only hands over the cookie and leads on to the wall. */
  | { kind: "key" };

/** `rest` is the part of the path after the room's own, and "" if even its slash is missing. */
export type Entry = Room & { rest: string };

/**
 * The teacher's secret goes in a cookie, as the address bar may be on the projector. Cookies do not
 * tell ports apart, so each class has a name of its own for it.
 */
export function teacherCookie({ register }: Classroom): { name: string; value: string } {
  const { joinCode, teacherToken } = register.contents;
  return { name: `irqlab-${revisionOf(joinCode)}`, value: teacherToken };
}

function isTeacher({ headers }: IncomingMessage, classroom: Classroom): boolean {
  const { name, value } = teacherCookie(classroom);
  const pairs = headers.cookie?.split(/;\s*/) ?? [];
  return pairs.some((pair) => isToken(pair, `${name}=${value}`));
}

/** Undefined for a wrong token just as for a wrong path. */
export function enter(request: IncomingMessage, classroom: Classroom): Entry | undefined {
  const { joinCode, teacherToken } = classroom.register.contents;
  const [path = ""] = (request.url ?? "").split("?");
  const [, door, key = "", rest = ""] = /^\/(\w+)\/([^/]*)(.*)$/.exec(path) ?? [];

  if (door === "join") {
    // It is typed by hand, perhaps with capitals or without its hyphens.
    const plain = (code: string) => code.toLowerCase().replaceAll("-", "");
    return isToken(plain(key), plain(joinCode)) ? { kind: "join", rest } : undefined;
  }
  if (door === "bench") {
    const desk = classroom.byToken(key);
    return desk && { kind: "bench", desk, visitor: "student", rest };
  }
  if (door !== "wall") return undefined;
  if (rest === "" && isToken(key, teacherToken)) return { kind: "key", rest };
  if (!isTeacher(request, classroom)) return undefined;
  if (!/^\d+$/.test(key)) return { kind: "wall", rest: `/${key}${rest}` };
  const desk = classroom.byNumber(Number(key));
  return desk && { kind: "bench", desk, visitor: "teacher", rest };
}
