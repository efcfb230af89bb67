// What the server last said, as signals. A component that reads `state` is drawn 20 times a
// second, so most read a `computed` of just the figure that they show.
import { computed, effect, signal } from "@preact/signals";
import type {
  BenchMessage,
  Catalogue,
  FilesMessage,
  Problem,
  StateMessage,
} from "../../../sim/session/protocol/messages.js";
import { link, onMessage, perform, Refusal, refusal, subscribe } from "./connection.js";

export const bench = signal<BenchMessage | null>(null);
export const state = signal<StateMessage | null>(null);
export const problems = signal<Problem[]>([]);
export const files = signal<FilesMessage | null>(null);
export const catalogue = signal<Catalogue | null>(null);

/** Tells the open folder from any other that this browser has shown. */
export const openFolder = computed(() => `${location.pathname} ${files.value?.folder}`);

export const status = computed(() => state.value?.playback.status ?? "stopped");
/** Whether the student has gone back to try something, and so expects the same inputs again. */
export const isRewound = computed(() => {
  const playback = state.value?.playback;
  return playback?.pausedBy === "rewind" || (playback?.inputsAhead ?? 0) > 0;
});
export const resetCount = computed(() =>
  state.value ? state.value.resets.length + state.value.omitted.resets : 0,
);

/** Goes back and pauses. What followed will happen again. Gives undefined if it was refused. */
export function rewind(toMs: number): Promise<unknown> {
  return perform("rewind", {
    toMs: Math.min(Math.max(0, toMs), state.peek()?.atMs ?? 0),
    replay: true,
  });
}

/** A record's entry under a name that the user chose, which may be `constructor`. */
export function entry<T>(record: Record<string, T> | undefined, name: string): T | undefined {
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
  if (message.code === "invalid") refusal.value = new Refusal(message.code, message.problems);
});
subscribe({ files: true });

effect(() => {
  if (link.value !== "open") return;
  perform("catalogue", {}).then((result) => {
    if (result) catalogue.value = result;
  });
});
