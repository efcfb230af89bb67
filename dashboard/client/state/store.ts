// What the server last said, as signals. A component that reads `state` renders 20 times a
// second, so most read a `computed` of just the value that they show.
import { computed, effect, signal } from "@preact/signals";
import type {
  BenchMessage,
  Catalogue,
  FilesMessage,
  Problem,
  StateMessage,
} from "../../../sim/session/protocol/messages.js";
import {
  connectionStatus,
  onMessage,
  RequestError,
  requestError,
  subscribe,
  tryRequest,
} from "./connection.js";

export const bench = signal<BenchMessage | null>(null);
export const state = signal<StateMessage | null>(null);
export const problems = signal<Problem[]>([]);
export const files = signal<FilesMessage | null>(null);
export const catalogue = signal<Catalogue | null>(null);

/** A static site has the same page with and without "index.html". */
const pagePath = location.pathname.replace(/index\.html$/, "");

/** Identifies the open folder among all that this browser has shown. */
export const openFolder = computed(() => `${pagePath} ${files.value?.folder}`);

export const nowMs = computed(() => state.value?.atMs ?? 0);
export const status = computed(() => state.value?.playback.status ?? "stopped");
/** Whether the student has rewound the run, and so expects the same inputs to be replayed. */
export const isRewound = computed(() => {
  const playback = state.value?.playback;
  return playback?.pausedBy === "rewind" || (playback?.inputsAhead ?? 0) > 0;
});
/** Whether the run waits at time 0 for the student's prediction. */
export const isWaitingToStart = computed(() => state.value?.playback.pausedBy === "start");
export const resetCount = computed(() =>
  state.value ? state.value.resets.length + state.value.omitted.resets : 0,
);

/** Rewinds and pauses. Later inputs will be replayed. Returns undefined if it failed. */
export function rewind(toMs: number): Promise<unknown> {
  return tryRequest("rewind", {
    toMs: Math.min(Math.max(0, toMs), nowMs.peek()),
    replay: true,
  });
}

/** Reads an own property only, since a name that the user chose may be `constructor`. */
export function getOwn<T>(record: Record<string, T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** The last run's state stays up until the new run's first, so that a restart does not flicker. */
let stateIsStale = false;

onMessage("bench", (message) => {
  bench.value = message;
  stateIsStale = true;
});
onMessage("state", (message) => {
  state.value = message;
  stateIsStale = false;
});
onMessage("problems", (message) => {
  problems.value = message.problems;
  // The new run may never start.
  if (stateIsStale && message.problems.length > 0) state.value = null;
});
onMessage("files", (message) => {
  files.value = message;
});
onMessage("error", (message) => {
  // Why a file does not load, or a run stopped, also comes as `problems`.
  if (message.code === "invalid")
    requestError.value = new RequestError(message.code, message.problems);
});
subscribe({ files: true });

effect(() => {
  if (connectionStatus.value !== "open") return;
  tryRequest("catalogue", {}).then((result) => {
    if (result) catalogue.value = result;
  });
});
