import type { IncomingMessage } from "node:http";
import { type RequestHandler, Router } from "express";
import { inEveryLanguage, message } from "../../sim/messages/message.js";
import { connect } from "../../sim/session/connection.js";
import { MAX_MESSAGE_BYTES } from "../../sim/session/protocol/schema.js";
import type { Session } from "../../sim/session/session.js";
import { downloads } from "./downloads.js";
import { clientFiles, startServer } from "./http.js";
import { isToken } from "./tokens.js";

const LOOPBACK = "127.0.0.1";
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

export interface Site {
  url: string;
  close(): Promise<void>;
}

/**
 * Any page that the user visits can aim a request at loopback. Its Origin gives it away, or its
 * Host does if it has made its own name resolve to this machine.
 */
function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  if (!LOCAL_HOST.test(host)) return false;
  if (origin === undefined) return true;
  const own = ["localhost", LOOPBACK, "[::1]"].map((name) => host.replace(LOCAL_HOST, `${name}$2`));
  return own.some((each) => origin.toLowerCase() === `http://${each}`);
}

/** Every user of this computer can reach loopback, but only the owner has the token. */
function hasToken({ url = "" }: IncomingMessage, token: string): boolean {
  const given = new URLSearchParams(url.split("?")[1]).get("token") ?? "";
  // Whoever copies a link by hand may end it with a slash.
  return isToken(given.replace(/\/$/, ""), token);
}

function routes(session: Session, token: string): Router {
  const requireToken: RequestHandler = (request, response, next) => {
    if (hasToken(request, token)) next();
    else
      response
        .status(403)
        .type("text")
        .send(inEveryLanguage(message("server.noToken")));
  };
  // Scripts and styles are the same for everybody, so they need no token.
  return Router()
    .get(["/", "/index.html"], requireToken)
    .use("/export", requireToken)
    .use(downloads(() => session))
    .use(clientFiles());
}

/** Serves one bench on loopback, to whoever has `token`. Closing the site leaves the bench to its owner. */
export async function openSite(session: Session, port: number, token: string): Promise<Site> {
  const server = await startServer({
    host: LOOPBACK,
    port,
    isOwn,
    foreignText: inEveryLanguage(message("server.onlyLocalhost")),
    routes: routes(session, token),
    upgrade(request) {
      if (!hasToken(request, token)) return 403;
      return request.url?.split("?")[0] === "/ws" ? (socket) => connect(session, socket) : 404;
    },
    maxMessageBytes: MAX_MESSAGE_BYTES,
  });
  return { url: `http://${LOOPBACK}:${server.port}/?token=${token}`, close: server.close };
}
