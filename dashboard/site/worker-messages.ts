// What passes between a page and its session's worker, apart from the session's own messages.
import type { Assets } from "../../sim/platform/browser/assets.js";
import type { WorkerError, WorkerRequest } from "../../sim/platform/browser/page-worker.js";
import type { PortLink } from "../../sim/platform/browser/port-transport.js";
import type { Opening } from "../../sim/session/protocol/messages.js";

export interface SessionStart {
  assets: Assets;
  reopen: Opening[];
}

/** "connect" may follow once the worker has answered "start". */
export type ToSession =
  ({ kind: "start" } & SessionStart) | ({ kind: "connect" } & PortLink) | WorkerError;

export type FromSession =
  { kind: "started" } | { kind: "failed"; isDownload: boolean; detail: string } | WorkerRequest;
