// What passes between an `EngineHost` and the engine's thread.
import type { EngineJob } from "../engine/jobs.js";
import type { Limit } from "./limits.js";

export type ToWorker =
  | { kind: "job"; job: EngineJob }
  /** For the job that is running. */
  | { kind: "message"; message: unknown };

export type FromWorker =
  /** From the job that is running. */
  | { kind: "message"; message: unknown }
  | { kind: "done"; json: string }
  /** Firmware exceeded a limit, and could be stopped only by ending the engine. */
  | { kind: "killed"; limit: Limit; point: number }
  /** A bug in irqlab. The engine has ended. */
  | { kind: "crashed"; error: string };

/** What the worker posts. Only its `EngineThread` sees the notice that the mailbox has room. */
export type Posted = FromWorker | { kind: "room" };

/** From any job but a live one. */
export type RunMessage = { atMs: number } | { factsJson: string };

/** To any job but a live one. A throttled job sleeps for most of the time. */
export type RunCommand = { throttled: boolean };

/** The status words that the worker shares with the thread that watches it. */
export enum Shared {
  /** Counts the worker's heartbeats. */
  Beats,
  /** The meter point of the last one. */
  Point,
  /** While a device's model is running, its last known point. Otherwise 0. */
  ModelPoint,
  /** 1 while the worker waits on purpose. */
  Waiting,
  /** Counts the worker's messages that have not been delivered yet. */
  Unsent,
  Length,
}

/** The shared memory that a worker is started with. */
export interface WorkerSetup {
  mailbox: SharedArrayBuffer;
  shared: Int32Array;
}

/** The `EngineHost`'s end of the connection. */
export interface Channel {
  send(message: ToWorker): void;
  close(): void;
  /** Sets the processor time that the next job may use. Only a sandbox has this limit. */
  limitTime?(seconds: number): void;
}
