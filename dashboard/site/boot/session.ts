// The page's end of its session's worker.
import { assetUrl, DownloadError } from "../../../sim/platform/browser/assets.js";
import { hostWorkers } from "../../../sim/platform/browser/page-worker.js";
import type { Socket } from "../../client/state/site-link.js";
import type { FromSession, SessionStart, ToSession } from "../worker-messages.js";

interface StartingSession {
  started: Promise<void>;
  /** Only once it has started. */
  openSocket(): Socket;
}

export function startSession(start: SessionStart): StartingSession {
  const url = assetUrl(start.assets, "session-worker.js");
  const worker = new Worker(url, { type: "module" });
  const serveWorker = hostWorkers(worker);
  worker.postMessage({ kind: "start", ...start } satisfies ToSession);
  const started = new Promise<void>((resolve, reject) => {
    // An error has no message if the worker's script could not be loaded.
    worker.onerror = ({ message }) => reject(message ? new Error(message) : new DownloadError(url));
    worker.onmessage = ({ data }: MessageEvent<FromSession>) => {
      if (data.kind === "worker") serveWorker(data);
      else if (data.kind === "started") resolve();
      else reject(data.isDownload ? new DownloadError(data.detail) : new Error(data.detail));
    };
  });
  return { started, openSocket: () => openSocket(worker) };
}

/** The other end of a `PortTransport`. */
function openSocket(worker: Worker): Socket {
  const { port1: near, port2: port } = new MessageChannel();
  const unread = new Int32Array(new SharedArrayBuffer(4));
  worker.postMessage({ kind: "connect", port, unread } satisfies ToSession, [port]);
  const socket = Object.assign(new EventTarget(), {
    readyState: WebSocket.CONNECTING as WebSocket["readyState"],
    send: (text: string) => near.postMessage(text),
  });
  const change = (readyState: WebSocket["readyState"], event: Event): void => {
    socket.readyState = readyState;
    socket.dispatchEvent(event);
  };
  near.onmessage = ({ data }: MessageEvent<string | null>) => {
    if (data === null) return change(WebSocket.CLOSED, new CloseEvent("close"));
    Atomics.sub(unread, 0, data.length);
    socket.dispatchEvent(new MessageEvent("message", { data }));
  };
  queueMicrotask(() => change(WebSocket.OPEN, new Event("open")));
  return socket;
}
