// What a class answers over HTTP.
import express, { type Express, type Request, type RequestHandler, type Response } from "express";
import { packagePath } from "../../../sim/platform/node/package-path.js";
import { problemsOf } from "../../../sim/session/protocol/request-error.js";
import { downloads } from "../../server/downloads.js";
import { clientFiles, plainErrors, securityHeaders } from "../../server/site.js";
import type { Classroom } from "../benches/classroom.js";
import type { Student } from "../storage/class-file.js";
import { type Entry, enter } from "./access.js";
import { isOwn, type Listening } from "./addresses.js";
import { archive } from "./archive.js";
import { cookieOptions, teacherCookie } from "./cookies.js";
import { sendErrorPage } from "./error-page.js";
import { joinRoutes } from "./join.js";

const FOREIGN = `irqlab answers only its own pages, at the address that it printed.
Behind a proxy, or under another name, start it with --public-url.
`;
const PAGES = { join: "class/join.html", wall: "class/wall.html", bench: "index.html" };

type PageEntry = Entry & { kind: keyof typeof PAGES };

/** `path` as seen from the request's address, so that a proxy may serve the class under any prefix. */
function relativeTo(request: Request, path: string): string {
  const depth = request.path.split("/").length - 2;
  return `${"../".repeat(depth) || "./"}${path.slice(1)}`;
}

function studentAt(entry: Entry): Student | undefined {
  if (entry.kind === "removed") return entry.student;
  return entry.kind === "bench" && entry.role === "student" ? entry.bench.student : undefined;
}

export function application(classroom: Classroom, listening: Listening): Express {
  const assets = clientFiles();
  const joining = express.Router().use(joinRoutes(classroom, listening), assets);

  const route: RequestHandler = (request, response, next) => {
    response.set("Cache-Control", "private, no-cache");
    if (!isOwn(request, listening)) return void response.status(403).type("text").send(FOREIGN);
    const entry = enter(request, classroom);
    if (!entry || entry.kind === "unknown") return sendErrorPage(request, response, "unknown");
    const student = studentAt(entry);
    const posted = request.method === "POST";
    const query = request.url.slice(request.path.length);

    if (student && posted && entry.rest === "/leave") {
      // A browser sends the bench's cookie only to the join link, so only there can it be cleared.
      const path = `/join/${classroom.folder.contents.joinCode}/leave?bench=${student.number}`;
      response.redirect(307, relativeTo(request, path));
    } else if (entry.kind === "removed") sendErrorPage(request, response, "removed");
    else if (!posted && request.path !== entry.root + entry.rest) {
      // A page's own addresses are relative, and a cookie's path comes from the address too.
      response.redirect(relativeTo(request, entry.root + entry.rest + query));
    } else if (entry.kind === "key") handOverCookie(response);
    else {
      request.url = entry.rest + query;
      handlerOf(entry, posted)(request, response, next);
    }
  };

  function handlerOf(entry: PageEntry, posted: boolean): RequestHandler {
    if (entry.rest === "/" && !posted) {
      const root = packagePath("dist", "client");
      return (_request, response) => response.sendFile(PAGES[entry.kind], { root });
    }
    if (entry.kind === "join") return joining;
    if (entry.kind === "wall") return entry.rest === "/work.zip" ? sendWork : assets;
    return posted ? exportsOf(entry) : assets;
  }

  function exportsOf({ bench, role, rest }: Entry & { kind: "bench" }): RequestHandler {
    try {
      const session = bench.sessionToExport(role, rest.slice("/export/".length));
      return downloads(() => session);
    } catch (error) {
      return (_request, response) => response.status(422).json({ problems: problemsOf(error) });
    }
  }

  function handOverCookie(response: Response): void {
    const { name, value } = teacherCookie(classroom.folder);
    response.cookie(name, value, cookieOptions(listening));
    response.set("Cache-Control", "no-store").redirect("./");
  }

  function sendWork(_request: Request, response: Response): void {
    const zip = Buffer.from(archive(classroom.benches));
    response.set("Cache-Control", "no-store").attachment("work.zip").send(zip);
  }

  return express()
    .disable("x-powered-by")
    .use(securityHeaders, route, (request: Request, response: Response) =>
      sendErrorPage(request, response, "unknown"),
    )
    .use(plainErrors);
}
