import { type Request, type RequestHandler, Router } from "express";
import { accessRouter, type BenchLocals } from "./access.js";
import type { Listening } from "./addresses.js";
import { cookieOptions, teacherCookie } from "./cookies.js";
import { sendErrorPage } from "./error-page.js";
import { joinRoutes } from "./join.js";
import type { Service } from "./service.js";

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

export function classRoutes({ roster, pages }: Service, listening: Listening): Router {
  const joinPath = `/join/${roster.folder.contents.joinCode}`;
  const leave = Router().post("/leave", (request, response, next) => {
    const { student } = response.locals as BenchLocals;
    if (!student) return next();
    // A browser sends the bench's cookie only to the join link, so only there can it be cleared.
    response.redirect(307, relativeTo(request, `${joinPath}/leave?bench=${student.number}`));
  });
  const setTeacherCookie: RequestHandler = (_request, response) => {
    const { name, value } = teacherCookie(roster.folder);
    response.cookie(name, value, cookieOptions(listening));
    response.set("Cache-Control", "no-store").redirect("./");
  };
  const toJoinPath = canonical(({ path }) => joinPath + path);

  const access = accessRouter(roster, {
    join: Router().use(toJoinPath, joinRoutes(roster, listening), pages.join),
    login: Router().use(canonical(), setTeacherCookie),
    wall: Router().use(canonical(), pages.wall),
    bench: Router().use(canonical(), leave, pages.bench),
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
