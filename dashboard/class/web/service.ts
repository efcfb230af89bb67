import { type RequestHandler, Router } from "express";
import { packagePath } from "../../../sim/platform/node/package-path.js";
import type { Envelope } from "../../../sim/session/protocol/schema.js";
import { clientFiles } from "../../server/http.js";
import type { Roster } from "../benches/roster.js";
import type { RosterMessage } from "../protocol/messages.js";

/** What differs between serving a lab and serving an exam. Links and joining are the same. */
export interface Service {
  roster: Roster;
  /** Each gets the requests that may reach it, with paths relative to its link. */
  pages: Record<"join" | "bench" | "wall", RequestHandler>;
  describeWall(common: RosterMessage): RosterMessage;
  /** For any request that is not about the roster. Throws `InputError`. */
  handleWallRequest(body: Envelope["body"]): unknown;
}

/** A page, and the other files of its folder in dist/. */
export function page(folder: "client" | "exam", file: string): Router {
  const root = packagePath("dist", folder);
  return Router()
    .get("/", (_request, response) => response.sendFile(file, { root }))
    .use(clientFiles(folder));
}
