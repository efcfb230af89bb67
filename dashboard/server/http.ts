import { once } from "node:events";
import * as http from "node:http";
import type { AddressInfo } from "node:net";
import compression from "compression";
import express, { type ErrorRequestHandler, type RequestHandler } from "express";
import { type WebSocket, WebSocketServer } from "ws";
import { message } from "../../sim/messages/message.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { InputError } from "../../sim/problem.js";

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
const SECURITY_HEADERS = {
  "Content-Security-Policy": POLICY,
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
};

/** The function that takes the new socket, or the HTTP status with which to refuse it. */
export type Upgrade = ((socket: WebSocket) => void) | 403 | 404;

interface ServerOptions {
  host: string;
  port: number;
  /** A request or an upgrade that fails this is answered with 403, and `foreignText`. */
  isOwn(request: http.IncomingMessage): boolean;
  foreignText: string;
  routes: RequestHandler;
  upgrade(request: http.IncomingMessage): Upgrade | Promise<Upgrade>;
  maxMessageBytes: number;
  maxConnections?: number;
  timeouts?: http.ServerOptions;
}

export interface RunningServer {
  port: number;
  close(): Promise<void>;
}

/** The pages and their assets. Compressed, because a whole class fetches megabytes of them at once. */
export const clientFiles = (folder: "client" | "exam" = "client"): RequestHandler[] => [
  compression(),
  express.static(packagePath("dist", folder)),
];

/** Express would print a stack trace for a malformed address, and send it too. */
const plainErrors: ErrorRequestHandler = (error, _request, response, _next) => {
  response.sendStatus(error.status ?? 500);
};

/** Throws `InputError` if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { isOwn, foreignText, routes, timeouts = {}, maxConnections } = options;
  const checkOrigin: RequestHandler = (request, response, next) => {
    response.set(SECURITY_HEADERS);
    if (isOwn(request)) next();
    else response.status(403).type("text").send(foreignText);
  };
  const app = express().disable("x-powered-by").use(checkOrigin, routes, plainErrors);
  const server = http.createServer(timeouts, app);
  if (maxConnections) server.maxConnections = maxConnections;

  const sockets = new WebSocketServer({ noServer: true, maxPayload: options.maxMessageBytes });
  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => {});
    const upgrade = isOwn(request) ? await options.upgrade(request) : 403;
    if (typeof upgrade === "number") {
      const status = `HTTP/1.1 ${upgrade} ${http.STATUS_CODES[upgrade]}`;
      socket.end(`${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return;
    }
    // By the time of an error, `ws` has closed the socket with the code that says why.
    sockets.handleUpgrade(request, socket, head, (client) => upgrade(client.on("error", () => {})));
  });
  return {
    port: await listen(server, options),
    async close() {
      for (const client of sockets.clients) client.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function listen(server: http.Server, { port, host }: ServerOptions): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message: reason } = error as NodeJS.ErrnoException;
    if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code ?? "")) {
      throw new InputError({
        cause: message("server.notOurAddress", { host }),
        remedy: message("server.notOurAddressRemedy"),
      });
    }
    throw new InputError({
      cause:
        code === "EADDRINUSE"
          ? message("server.portInUse", { port })
          : message("server.cannotListen", { port, message: reason }),
      remedy: message("server.otherPort"),
    });
  }
  return (server.address() as AddressInfo).port;
}
