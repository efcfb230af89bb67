// Who may enter where. Pages and sockets both ask here, so that they cannot disagree.
import type { IncomingMessage } from "node:http";
import { isToken } from "../../server/tokens.js";
import type { Bench, Role } from "../benches/bench.js";
import type { Classroom } from "../benches/classroom.js";
import type { Student } from "../storage/class-file.js";
import { hasCookie, teacherCookie } from "./cookies.js";

type Room =
  | { kind: "join" }
  | { kind: "bench"; bench: Bench; role: Role }
  | { kind: "removed"; student: Student }
  /** A bench's link that is none of this class's. */
  | { kind: "unknown" }
  | { kind: "wall" }
  /** The teacher's link, which only hands over the cookie and leads on to the wall. */
  | { kind: "key" };

/** `root` is the room's own path as it should be spelt, and `rest` is what follows it. */
export type Entry = Room & { root: string; rest: string };

/** Missing and extra slashes make no difference. Undefined for a wrong token or a wrong path. */
export function enter(request: IncomingMessage, classroom: Classroom): Entry | undefined {
  const { folder } = classroom;
  const { joinCode, teacherToken, removed } = folder.contents;
  const [path = ""] = (request.url ?? "").split("?");
  const [door, key = "", ...more] = path.split("/").filter((part) => part !== "");
  const place = { root: `/${door}/${key}`, rest: `/${more.join("/")}` };

  if (door === "join") {
    // It is typed by hand, perhaps with capitals or without its hyphens.
    const plain = (code: string) => code.toLowerCase().replaceAll("-", "");
    if (!isToken(plain(key), plain(joinCode))) return undefined;
    return { kind: "join", ...place, root: `/join/${joinCode}` };
  }
  if (door === "bench") {
    const bench = classroom.byToken(key);
    if (bench) return { kind: "bench", bench, role: "student", ...place };
    const student = removed.find(({ token }) => isToken(key, token));
    return student ? { kind: "removed", student, ...place } : { kind: "unknown", ...place };
  }
  if (door !== "wall") return undefined;
  if (more.length === 0 && isToken(key, teacherToken)) return { kind: "key", ...place, rest: "" };
  if (!hasCookie(request, teacherCookie(folder))) return undefined;
  if (!/^\d+$/.test(key)) {
    return { kind: "wall", root: "/wall", rest: `/${[key, ...more].join("/")}` };
  }
  const bench = classroom.byNumber(Number(key));
  return bench && { kind: "bench", bench, role: "teacher", ...place };
}
