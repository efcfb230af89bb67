import type { WebSocket } from "ws";
import { message } from "../../../sim/messages/message.js";
import { InputError } from "../../../sim/problem.js";
import * as json from "../../../sim/scenario/json-field.js";
import { type Envelope, parseMessage } from "../../../sim/session/protocol/schema.js";
import { answerRequests } from "../benches/sockets.js";
import type { Service } from "./service.js";

const UPDATE_EVERY_MS = 500;

const oneBench = json.strictObject({ number: json.number({ whole: true }) });
const ROSTER_REQUESTS = {
  links: oneBench,
  remove: oneBench,
  admit: json.strictObject({ open: json.boolean }),
};

/** One connection from the teacher's wall. `baseUrls` gives the addresses that students use. */
export function serveWall(socket: WebSocket, service: Service, baseUrls: () => string[]): void {
  const { roster } = service;
  const { lab, folder, options } = roster;
  const linksTo = (path: string): string[] => baseUrls().map((base) => base + path);

  function update(): void {
    if (socket.bufferedAmount > 0) return;
    const message = service.describeWall({
      type: "wall",
      title: lab.title,
      joinLinks: linksTo(`join/${folder.contents.joinCode}/`),
      open: roster.admits,
      mostBenches: options.mostBenches,
    });
    socket.send(JSON.stringify(message));
  }

  function handle(body: Envelope["body"]): unknown {
    const isAboutRoster =
      typeof body.type === "string" && Object.hasOwn(ROSTER_REQUESTS, body.type);
    if (!isAboutRoster) return service.handleWallRequest(body);
    const request = parseMessage(ROSTER_REQUESTS, body);
    if (request.type === "admit") {
      folder.setOpen(request.open);
      return null;
    }
    const bench = roster.byNumber(request.number);
    if (!bench)
      throw new InputError({ cause: message("server.noBench", { number: request.number }) });
    if (request.type === "links") return linksTo(`bench/${bench.student.token}/`);
    roster.remove(bench);
    return null;
  }

  answerRequests(socket, async (body) => {
    const result = await handle(body);
    update();
    return result;
  });
  const timer = setInterval(update, UPDATE_EVERY_MS);
  socket.on("close", () => clearInterval(timer));
  update();
}
