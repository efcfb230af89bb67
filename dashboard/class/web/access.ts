// Which link gives access to what. Pages and sockets both go through this router, so they agree.
import { type ErrorRequestHandler, type Request, type RequestHandler, Router } from "express";
import { isToken } from "../../server/tokens.js";
import type { Bench, Role } from "../benches/bench.js";
import type { Classroom } from "../benches/classroom.js";
import type { Student } from "../storage/class-file.js";
import { hasCookie, teacherCookie } from "./cookies.js";

/** Each handler sees only the requests that may reach it, and paths relative to its link. */
export interface Handlers {
  join: RequestHandler;
  /** The teacher's secret link. */
  login: RequestHandler;
  wall: RequestHandler;
  /** With `BenchLocals` in `response.locals`. */
  bench: RequestHandler;
  /** A link to a bench that was removed or never existed. Only the first has `student`. */
  noBench: RequestHandler;
}

export interface BenchLocals {
  bench: Bench;
  role: Role;
  /** Whose link it is, unless it is the teacher's. */
  student?: Student;
}

/** Missing and extra slashes make no difference. `originalUrl` keeps them. */
const collapseSlashes: RequestHandler = (request, _response, next) => {
  request.url = request.url.replace(
    /^[^?]*/,
    (path) => `/${path.split("/").filter(Boolean).join("/")}`,
  );
  next();
};

/** A path that cannot be decoded is a wrong link like any other. */
const skipMalformed: ErrorRequestHandler = (error, _request, _response, next) =>
  next(error instanceof URIError ? "router" : error);

/** The join code is typed by hand, perhaps with capitals or without its hyphens. */
const plainCode = (code: string): string => code.toLowerCase().replaceAll("-", "");

/** A request with a wrong secret or path passes on to whatever follows this router. */
export function accessRouter(classroom: Classroom, handlers: Handlers): Router {
  const { folder } = classroom;
  const { joinCode, teacherToken } = folder.contents;
  const only =
    (allowed: (request: Request, key: string) => boolean, otherwise: "route" | "router") =>
    (...[request, , next]: Parameters<RequestHandler>) =>
      allowed(request, String(request.params.key)) ? next() : next(otherwise);
  const requireJoinCode = only((_, key) => isToken(plainCode(key), plainCode(joinCode)), "router");
  const requireToken = only((_, key) => isToken(key, teacherToken), "route");
  const requireCookie = only((request) => hasCookie(request, teacherCookie(folder)), "router");

  return Router({ caseSensitive: true })
    .use(collapseSlashes)
    .use("/join/:key", requireJoinCode, handlers.join)
    .use("/bench/:token", (request, response, next) => {
      const { token } = request.params;
      const bench = classroom.byToken(token);
      const removed = folder.contents.removed.find((each) => isToken(token, each.token));
      Object.assign(response.locals, {
        bench,
        role: "student",
        student: bench?.student ?? removed,
      });
      (bench ? handlers.bench : handlers.noBench)(request, response, next);
    })
    .all("/wall/:key", requireToken, handlers.login)
    .use("/wall", requireCookie)
    .use("/wall/:number", (request, response, next) => {
      if (!/^\d+$/.test(request.params.number)) return next();
      const bench = classroom.byNumber(Number(request.params.number));
      if (!bench) return next("router");
      Object.assign(response.locals, { bench, role: "teacher" });
      handlers.bench(request, response, next);
    })
    .use("/wall", handlers.wall)
    .use(skipMalformed);
}
