// The wall's state, and the commands that it sends.
import { computed, signal } from "@preact/signals";
import type { ExamWallRequest } from "../../class/protocol/exam-messages.js";
import type {
  RosterMessage,
  WallMessage,
  WallRequest,
  WallResults,
} from "../../class/protocol/messages.js";
import {
  connectionStatus,
  onUntypedMessage,
  RequestError,
  requestUntyped,
} from "../state/connection.js";

/** The server sends twice a second. Lost wifi does not close the socket, so silence is timed. */
const SILENT_MS = 5000;

/** Of a lab or of an exam. Each has a page of its own, which knows what else it holds. */
export const latestWall = signal<RosterMessage | null>(null);
export const wall = computed(() => latestWall.value as WallMessage | null);

/** Why the teacher's last request failed. */
export const failure = signal<RequestError | null>(null);

/** The number of the bench whose details are open. */
export const selectedBench = signal<number | null>(null);
const silent = signal(false);
let silenceTimer: ReturnType<typeof setTimeout> | undefined;

/** Whether what the wall shows may be out of date. Commands are disabled meanwhile. */
export const stale = computed(() => connectionStatus.value === "lost" || silent.value);

onUntypedMessage<RosterMessage>("wall", (message) => {
  latestWall.value = message;
  silent.value = false;
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(() => {
    silent.value = true;
  }, SILENT_MS);
});

/** Returns undefined unless the server confirms it, and the wall then says why. */
export async function sendCommand<R extends WallRequest | ExamWallRequest>({ type, ...fields }: R) {
  failure.value = null;
  try {
    return (await requestUntyped(type, fields)) as WallResults[R["type"]];
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    failure.value = error;
    return undefined;
  }
}
