// `POST export/FORMAT?lang=es&side=b`: the session's `export` message, over HTTP.
import { pipeline } from "node:stream/promises";
import { type Request, Router } from "express";
import { FORMATS, type Format } from "../../sim/exports/formats.js";
import { InputError } from "../../sim/problem.js";
import { type ExportTarget, exportRun } from "../../sim/session/export.js";
import type { Session } from "../../sim/session/session.js";

const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);

/** A POST always names its origin, so another site cannot start an export. */
export function downloads(sessionOf: (request: Request) => Session): Router {
  return Router().post("/export/:format", async (request, response, next) => {
    const { format } = request.params;
    if (!isFormat(format)) return next();
    const session = sessionOf(request);
    const language = request.query.lang === "es" ? "es" : "en";
    const side = request.query.side === "b" ? "b" : "a";
    const closed = new AbortController();
    response.on("close", () => closed.abort());
    const target: ExportTarget = {
      signal: closed.signal,
      deliver: (content, name) => pipeline(content, response.attachment(name)),
    };
    try {
      await exportRun(session, { format, side, language }, target);
    } catch (error) {
      if (closed.signal.aborted || response.headersSent) return;
      if (!(error instanceof InputError)) throw error;
      response.status(422).json({ problems: session.project.named(error.problems) });
    }
  });
}
