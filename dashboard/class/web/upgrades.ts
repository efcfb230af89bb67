import type { IncomingMessage } from "node:http";
import { type Request, type RequestHandler, type Response, Router } from "express";
import type { WebSocket } from "ws";
import { problemsOf } from "../../../sim/session/protocol/request-error.js";
import type { Upgrade } from "../../server/http.js";
import { closeWithReason, startHeartbeat } from "../benches/sockets.js";
import { accessRouter, type BenchLocals } from "./access.js";
import type { Service } from "./service.js";
import { serveWall } from "./wall.js";

const noSocket: RequestHandler = (_request, _response, next) => next("router");

function socketRoute(onSocket: (socket: WebSocket, locals: BenchLocals) => void): Router {
  return Router().get("/ws", (_request, { locals }) =>
    locals.accept((socket: WebSocket) => {
      startHeartbeat(socket);
      try {
        onSocket(socket, locals as BenchLocals);
      } catch (error) {
        // One folder that cannot be read must not end the class.
        console.error(problemsOf(error)[0]?.cause);
        socket.terminate();
      }
    }),
  );
}

export function classUpgrades(service: Service, baseUrls: () => string[]) {
  const router = accessRouter(service.roster, {
    join: noSocket,
    login: noSocket,
    wall: socketRoute((socket) => serveWall(socket, service, baseUrls)),
    bench: socketRoute((socket, { bench, role }) => bench.accept(socket, role)),
    // A page cannot see why an upgrade was refused, but it can see why a socket was closed.
    noBench: socketRoute((socket, { student }) =>
      closeWithReason(socket, student ? "removed" : "unknown"),
    ),
  });
  return (request: IncomingMessage): Promise<Upgrade> =>
    new Promise((accept) => {
      // An upgrade has no response. These routes use only its `locals`.
      const response = { locals: { accept } } as unknown as Response;
      // With OPTIONS, a router would write an answer of its own.
      if (request.method !== "GET") accept(404);
      else router(request as Request, response, () => accept(404));
    });
}
