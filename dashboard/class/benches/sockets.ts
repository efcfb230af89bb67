import type { WebSocket } from "ws";
import { InputError } from "../../../sim/problem.js";
import type { ErrorMessage } from "../../../sim/session/protocol/messages.js";
import { problemsOf } from "../../../sim/session/protocol/request-error.js";
import { type Envelope, openEnvelope } from "../../../sim/session/protocol/schema.js";
import type { CloseReason } from "../protocol/messages.js";

const POLICY_VIOLATION = 1008;
const CLOSE_TIMEOUT_MS = 1000;
const PING_EVERY_MS = 15_000;

/** Sends the reason in the close frame, and reads nothing more. */
export function closeWithReason(socket: WebSocket, why: CloseReason): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.removeAllListeners("message").close(POLICY_VIOLATION, why);
  socket.pause();
  setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS).unref();
}

/** Drops a socket that stops answering pings. A laptop that sleeps or leaves the wifi closes nothing. */
export function startHeartbeat(socket: WebSocket): void {
  let heard = true;
  const timer = setInterval(() => {
    if (heard) socket.ping();
    else socket.terminate();
    heard = false;
  }, PING_EVERY_MS);
  socket.on("pong", () => {
    heard = true;
  });
  socket.on("close", () => clearInterval(timer));
}

/** Answers each request with what `handle` returns, or with the error that it throws. */
export function answerRequests(
  socket: WebSocket,
  handle: (body: Envelope["body"]) => unknown,
): void {
  socket.on("message", async (data) => {
    // An earlier listener may have closed it for this very message.
    if (socket.readyState !== socket.OPEN) return;
    let id: number | undefined;
    try {
      const envelope = openEnvelope(data.toString());
      id = envelope.id;
      const result = await handle(envelope.body);
      if (id !== undefined) socket.send(JSON.stringify({ type: "reply", id, result }));
    } catch (error) {
      const { message, problems } = new InputError(problemsOf(error));
      const refusal: ErrorMessage = { type: "error", id, code: "invalid", message, problems };
      socket.send(JSON.stringify(refusal));
    }
  });
}
