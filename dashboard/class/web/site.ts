import { once } from "node:events";
import { createServer } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { problemsOf } from "../../../sim/session/protocol/request-error.js";
import { listen, refuseUpgrade } from "../../server/site.js";
import type { Classroom } from "../benches/classroom.js";
import { closeWithReason, startHeartbeat } from "../benches/sockets.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import { type Entry, enter } from "./access.js";
import { isOwn, type Listening, studentBaseUrls, teacherBaseUrl } from "./addresses.js";
import { application } from "./routes.js";
import { Wall } from "./wall.js";

/** A browser opens up to six connections for a page's files, besides its WebSockets. */
const CONNECTIONS_FOR_A_BENCH = 32;
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 10_000,
  connectionsCheckingInterval: 5000,
};

export interface ClassSite {
  port: number;
  joinLinks: string[];
  teacherLink: string;
  close(): Promise<void>;
}

/** Serves a class. Closing the site leaves the classroom to its owner. */
export async function openClassSite(classroom: Classroom, wanted: Listening): Promise<ClassSite> {
  const listening = { ...wanted };
  const sockets = new WebSocketServer({ noServer: true, maxPayload: CLASS_LIMITS.messageBytes });
  const server = createServer(TIMEOUTS, application(classroom, listening));
  server.maxConnections = CONNECTIONS_FOR_A_BENCH * (classroom.options.mostBenches + 8);

  const welcome = (socket: WebSocket, entry: Entry): void => {
    // `ws` has already closed it, with the code that says why.
    socket.on("error", () => {});
    startHeartbeat(socket);
    try {
      if (entry.kind === "bench") entry.bench.accept(socket, entry.role);
      // A page cannot see why an upgrade was refused, but it can see why a socket was closed.
      else if (entry.kind === "removed" || entry.kind === "unknown")
        closeWithReason(socket, entry.kind);
      else new Wall(socket, classroom, () => studentBaseUrls(listening));
    } catch (error) {
      // One folder that cannot be read must not end the class.
      console.error(problemsOf(error)[0]?.cause);
      socket.terminate();
    }
  };
  server.on("upgrade", (request, socket, head) => {
    const entry = enter(request, classroom);
    if (!isOwn(request, listening)) refuseUpgrade(socket, 403);
    else if (entry?.rest !== "/ws" || entry.kind === "join") refuseUpgrade(socket, 404);
    else sockets.handleUpgrade(request, socket, head, (client) => welcome(client, entry));
  });

  listening.port = await listen(server, wanted.port, wanted.host);
  const { joinCode, teacherToken } = classroom.folder.contents;
  return {
    port: listening.port,
    joinLinks: studentBaseUrls(listening).map((base) => `${base}join/${joinCode}/`),
    teacherLink: `${teacherBaseUrl(listening)}wall/${teacherToken}`,
    async close() {
      for (const client of sockets.clients) client.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
