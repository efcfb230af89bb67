import {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from "express";
import { packagePath } from "../../../sim/platform/node/package-path.js";
import { InputError } from "../../../sim/problem.js";
import type { Session } from "../../../sim/session/session.js";
import { downloads } from "../../server/downloads.js";
import { clientFiles } from "../../server/http.js";
import type { Classroom } from "../benches/classroom.js";
import { accessRouter, type BenchLocals } from "./access.js";
import type { Listening } from "./addresses.js";
import { archive } from "./archive.js";
import { cookieOptions, teacherCookie } from "./cookies.js";
import { sendErrorPage } from "./error-page.js";
import { joinRoutes } from "./join.js";

const originalPath = ({ originalUrl }: Request): string => originalUrl.split("?")[0] ?? "";

/** `path` relative to the request's address, so that a proxy may serve the class under any prefix. */
function relativeTo(request: Request, path: string): string {
  const depth = originalPath(request).split("/").length - 2;
  return `${"../".repeat(depth) || "./"}${path.slice(1)}`;
}

/** Redirects to the one spelling of a path, on which a page's relative links and cookies depend. */
function canonical(pathOf = ({ baseUrl, path }: Request) => baseUrl + path): RequestHandler {
  return (request, response, next) => {
    const [typed, path] = [originalPath(request), pathOf(request)];
    if (request.method === "POST" || typed === path) return next();
    response.redirect(relativeTo(request, path) + request.originalUrl.slice(typed.length));
  };
}

function page(file: string): Router {
  const root = packagePath("dist", "client");
  return Router()
    .get("/", (_request, response) => response.sendFile(file, { root }))
    .use(clientFiles());
}

function sessionToExport({ res, params }: Request): Session {
  const { bench, role } = (res as Response).locals as BenchLocals;
  return bench.sessionToExport(role, String(params.format));
}

const sendProblems: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof InputError) response.status(422).json({ problems: error.problems });
  else next(error);
};

export function classRoutes(classroom: Classroom, listening: Listening): Router {
  const joinPath = `/join/${classroom.folder.contents.joinCode}`;
  const leave = Router().post("/leave", (request, response, next) => {
    const { student } = response.locals as BenchLocals;
    if (!student) return next();
    // A browser sends the bench's cookie only to the join link, so only there can it be cleared.
    response.redirect(307, relativeTo(request, `${joinPath}/leave?bench=${student.number}`));
  });
  const setTeacherCookie: RequestHandler = (_request, response) => {
    const { name, value } = teacherCookie(classroom.folder);
    response.cookie(name, value, cookieOptions(listening));
    response.set("Cache-Control", "no-store").redirect("./");
  };
  const sendWork: RequestHandler = (_request, response) => {
    const zip = Buffer.from(archive(classroom.benches));
    response.set("Cache-Control", "no-store").attachment("work.zip").send(zip);
  };
  const toJoinPath = canonical(({ path }) => joinPath + path);

  const access = accessRouter(classroom, {
    join: Router().use(toJoinPath, joinRoutes(classroom, listening), page("class/join.html")),
    login: Router().use(canonical(), setTeacherCookie),
    wall: Router().use(canonical()).get("/work.zip", sendWork).use(page("class/wall.html")),
    bench: Router()
      .use(canonical(), leave, downloads(sessionToExport), page("index.html"))
      .use(sendProblems),
    noBench: Router().use(leave, (request, response) =>
      sendErrorPage(request, response, response.locals.student ? "removed" : "unknown"),
    ),
  });
  return Router()
    .use((_request, response, next) => {
      response.set("Cache-Control", "private, no-cache");
      next();
    })
    .use(access, (request, response) => sendErrorPage(request, response, "unknown"));
}
