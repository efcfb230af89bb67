// What a class answers over HTTP.
import express, { type Express, type Request, type RequestHandler, type Response } from "express";
import { packagePath } from "../../sim/paths.js";
import { downloads } from "../server/downloads.js";
import { problemsOf } from "../server/refusal.js";
import { clientFiles, plainErrors, securityHeaders } from "../server/site.js";
import { isOwn, type Listening } from "./addresses.js";
import { archive } from "./archive.js";
import type { Classroom } from "./classroom.js";
import { type Entry, enter, teacherCookie } from "./doors.js";
import type { JoinAnswer } from "./messages.js";

const NO_ENTRY = `This link leads to no class or bench. Ask your teacher for yours.

Este enlace no lleva a ninguna clase ni a ningún puesto. Pide el tuyo a tu docente.
`;
const FOREIGN = `irqlab answers only its own pages, at the address that it printed.
Behind a proxy, or under another name, start it with --public-url.
`;
const PAGES = { join: "class/join.html", wall: "class/wall.html", bench: "index.html" };

export function application(classroom: Classroom, listening: Listening): Express {
  const assets = clientFiles();
  const readJson = express.json({ limit: "2kb" });

  /** Every address here is relative, so that a proxy may serve the class under any path. */
  const route: RequestHandler = (request, response, next) => {
    const entry = enter(request, classroom);
    response.set("Cache-Control", "private, no-cache");
    if (!isOwn(request, listening)) response.status(403).type("text").send(FOREIGN);
    else if (!entry) response.status(404).type("text").send(NO_ENTRY);
    else if (entry.kind === "key") handOverCookie(response);
    else if (entry.rest === "") response.redirect(`./${request.path.split("/").at(-1)}/`);
    else if (entry.kind === "join" && entry.rest === "/" && request.method === "POST") {
      readJson(request, response, (error) => {
        try {
          if (error) throw error;
          join(request, response);
        } catch (failure) {
          next(failure);
        }
      });
    } else if (!answerOwn(entry, response)) {
      request.url = entry.rest + request.url.slice(request.path.length);
      const exporting = entry.kind === "bench" && request.method === "POST";
      (exporting ? exportsOf(entry) : assets)(request, response, next);
    }
  };

  function exportsOf({ desk, visitor }: Entry & { kind: "bench" }): RequestHandler {
    try {
      const bench = desk.benchToExport(visitor);
      return downloads(() => bench);
    } catch (error) {
      return (_request, response) => response.status(422).json({ problems: problemsOf(error) });
    }
  }

  function handOverCookie(response: Response): void {
    const { name, value } = teacherCookie(classroom);
    const secure = listening.publicUrl?.protocol === "https:" ? "; Secure" : "";
    // With no Path, a browser keeps it for this link's own folder, wherever a proxy has put that.
    response.set("Set-Cookie", `${name}=${value}; HttpOnly; SameSite=Lax${secure}`);
    response.set("Cache-Control", "no-store").redirect("./");
  }

  function join(request: Request, response: Response): void {
    const desk = classroom.join(request.body?.name);
    const answer: JoinAnswer =
      typeof desk === "string"
        ? { refused: desk }
        : { name: desk.student.name, bench: `../../bench/${desk.student.token}/` };
    response.status(typeof desk === "string" ? 409 : 201).json(answer);
  }

  function answerOwn(entry: Exclude<Entry, { kind: "key" }>, response: Response): boolean {
    if (entry.rest === "/") {
      response.sendFile(PAGES[entry.kind], { root: packagePath("dist", "client") });
    } else if (entry.rest === "/title" && entry.kind === "join") {
      response.json(classroom.lab.title);
    } else if (entry.rest === "/work.zip" && entry.kind === "wall") {
      response.set("Cache-Control", "no-store").attachment("work.zip");
      response.send(Buffer.from(archive(classroom.desks)));
    } else return false;
    return true;
  }

  return express()
    .disable("x-powered-by")
    .use(securityHeaders, route, (_request: Request, response: Response) =>
      response.sendStatus(404),
    )
    .use(plainErrors);
}
