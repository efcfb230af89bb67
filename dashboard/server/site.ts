import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { WebSocketServer } from "ws";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { InputError } from "../../sim/problem.js";
import { connect } from "../../sim/session/connection.js";
import { MAX_MESSAGE_BYTES } from "../../sim/session/protocol/schema.js";
import type { Session } from "../../sim/session/session.js";
import { downloads } from "./downloads.js";
import { isToken } from "./tokens.js";

const LOOPBACK = "127.0.0.1";
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** The editor and the drawn parts write their own styles. Nothing may come from elsewhere. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const NO_TOKEN = `This address lacks its token. Open the whole link that irqlab printed in its terminal when it started. You can bookmark that link.

A esta dirección le falta su token. Abre el enlace completo que irqlab mostró en su terminal al arrancar. Puedes guardar ese enlace como marcador.
`;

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

export const securityHeaders: RequestHandler = (_request, response, next) => {
  response.set({
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
  });
  next();
};

/** The page and its assets. */
export const clientFiles = (): RequestHandler => express.static(packagePath("dist", "client"));

/** Express would print a stack trace for a malformed address, and send it too. */
export const plainErrors: ErrorRequestHandler = (error, _request, response, _next) => {
  response.sendStatus(error.status ?? 500);
};

export function refuseUpgrade(socket: Duplex, status: number): void {
  socket.on("error", () => {});
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.end(head, () => socket.destroy());
}

export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code ?? "")) {
      throw new InputError({
        cause: `${host} is not an address of this computer`,
        remedy: "--host 0.0.0.0 listens on all that it has.",
      });
    }
    throw new InputError({
      cause:
        code === "EADDRINUSE"
          ? `port ${port} is already in use, perhaps by another irqlab`
          : `cannot listen on port ${port}: ${message}`,
      remedy: "Choose another with --port, or let --port 0 pick a free one.",
    });
  }
  return (server.address() as AddressInfo).port;
}

function application(session: Session, token: string): Express {
  const requireToken: RequestHandler = (request, response, next) => {
    if (hasToken(request, token)) next();
    else response.status(403).type("text").send(NO_TOKEN);
  };
  // Scripts and styles are the same for everybody, so they need no token.
  return express()
    .disable("x-powered-by")
    .use(securityHeaders)
    .use((request, response, next) => {
      if (isOwn(request)) next();
      else
        response.status(403).type("text").send("irqlab answers only its own page, on localhost.");
    })
    .get(["/", "/index.html"], requireToken)
    .use("/export", requireToken)
    .use(downloads(() => session))
    .use(clientFiles())
    .use(plainErrors);
}

/** Serves one bench on loopback, to whoever has `token`. Closing the site leaves the bench to its owner. */
export async function openSite(session: Session, port: number, token: string): Promise<Site> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const server = createServer(application(session, token));
  server.on("upgrade", (request, socket, head) => {
    if (!isOwn(request) || !hasToken(request, token)) refuseUpgrade(socket, 403);
    else if (request.url?.split("?")[0] !== "/ws") refuseUpgrade(socket, 404);
    else
      sockets.handleUpgrade(request, socket, head, (client) => {
        // `ws` has already closed it, with the code that says why.
        client.on("error", () => {});
        connect(session, client);
      });
  });
  return {
    url: `http://${LOOPBACK}:${await listen(server, port, LOOPBACK)}/?token=${token}`,
    async close() {
      for (const client of sockets.clients) client.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
