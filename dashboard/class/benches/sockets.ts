import type { WebSocket } from "ws";
import type { CloseReason } from "../protocol/messages.js";

const POLICY_VIOLATION = 1008;
const PARTING_MS = 1000;
const PING_EVERY_MS = 15_000;

/** Says why, and reads no more from it. */
export function dismiss(socket: WebSocket, why: CloseReason): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.removeAllListeners("message").close(POLICY_VIOLATION, why);
  socket.pause();
  setTimeout(() => socket.terminate(), PARTING_MS).unref();
}

/** A laptop that is shut, or leaves the wifi, closes nothing, and would count as watching for ever. */
export function dropWhenSilent(socket: WebSocket): void {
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
