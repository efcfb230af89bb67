// What passes between a command and an engine's thread, by way of a child process if there is one.
import type { MessagePort } from "node:worker_threads";
import type { EngineJob } from "../engine/entry.js";

export type ToWorker =
  | { kind: "job"; job: EngineJob }
  /** For the driver of the job under way. */
  | { kind: "message"; message: unknown };

export type Passed = "memory" | "stuck" | "time" | "output" | "stack";

export type FromWorker =
  /** From the driver of the job under way. */
  | { kind: "message"; message: unknown }
  | { kind: "done"; json: string }
  /** Firmware has passed a limit that it could not be stopped at. The engine is gone. */
  | { kind: "killed"; limit: Passed; point: number }
  /** A bug in irqlab. The engine is gone. */
  | { kind: "crashed"; error: string };

/** The words of memory that the worker shares with the thread that watches it. */
export enum Shared {
  /** Counts the messages put in the worker's inbox. */
  Mail,
  /** Counts the worker's signs of life. */
  Beats,
  /** The meter point of the last one. */
  Point,
  /** 1 while the worker waits on purpose. */
  Waiting,
  /** Counts the worker's messages that have not been passed on yet. */
  Unsent,
  Length,
}

/** A command's end of the link. */
export interface Channel {
  send(message: ToWorker): void;
  close(): void;
}

export interface WorkerSetup {
  inbox: MessagePort;
  shared: Int32Array;
}

/** A driver's end of the link. It all blocks, because firmware never returns to an event loop. */
export interface Link {
  /** The next message, or undefined if none comes within `waitMs`. */
  receive(waitMs: number): unknown;
  /** Waits first if the other end has fallen far behind. */
  send(message: unknown): void;
}
