import type { WebSocket } from "ws";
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
