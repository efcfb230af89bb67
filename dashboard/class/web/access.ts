// Which link gives access to what. Pages and sockets both go through this router, so they agree.
import { type ErrorRequestHandler, type RequestHandler, Router } from "express";
import { isToken } from "../../server/tokens.js";
import type { Role, Roster, StudentBench } from "../benches/roster.js";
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

export interface BenchLocals<Bench = StudentBench> {
  bench: Bench;
  role: Role;
  /** Whose link it is, unless it is the teacher's. */
  student?: Student;
}

/** Missing and extra slashes make no difference. `originalUrl` keeps them. */
const collapseSlashes: RequestHandler = (request, _response, next) => {
  const collapse = (path: string) => `/${path.split("/").filter(Boolean).join("/")}`;
  request.url = request.url.replace(/^[^?]*/, collapse);
  next();
};

/** A path that cannot be decoded is a wrong link like any other. */
const skipMalformed: ErrorRequestHandler = (error, _request, _response, next) =>
  next(error instanceof URIError ? "router" : error);

/** The join code is typed by hand, perhaps with capitals or without its hyphens. */
const plainCode = (code: string): string => code.toLowerCase().replaceAll("-", "");

/** A request with a wrong secret or path passes on to whatever follows this router. */
export function accessRouter(roster: Roster, handlers: Handlers): Router {
  const { folder } = roster;
  const { joinCode, teacherToken } = folder.contents;
  return Router({ caseSensitive: true })
    .use(collapseSlashes)
    .use("/join/:code", (request, response, next) => {
      if (!isToken(plainCode(request.params.code), plainCode(joinCode))) return next("router");
      handlers.join(request, response, next);
    })
    .use("/bench/:token", (request, response, next) => {
      const { token } = request.params;
      const bench = roster.byToken(token);
      const removed = folder.contents.removed.find((each) => isToken(token, each.token));
      const student = bench?.student ?? removed;
      Object.assign(response.locals, { bench, role: "student", student });
      (bench ? handlers.bench : handlers.noBench)(request, response, next);
    })
    .all("/wall/:token", (request, response, next) => {
      if (!isToken(request.params.token, teacherToken)) return next();
      handlers.login(request, response, next);
    })
    .use("/wall", (request, _response, next) =>
      hasCookie(request, teacherCookie(folder)) ? next() : next("router"),
    )
    .use("/wall/:number", (request, response, next) => {
      if (!/^\d+$/.test(request.params.number)) return next();
      const bench = roster.byNumber(Number(request.params.number));
      if (!bench) return next("router");
      Object.assign(response.locals, { bench, role: "teacher" });
      handlers.bench(request, response, next);
    })
    .use("/wall", handlers.wall)
    .use(skipMalformed);
}
