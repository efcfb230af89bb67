// The wall's WebSocket.
import { computed, signal } from "@preact/signals";
import type { WallMessage, WallRequest, WallResults } from "../../class/protocol/messages.js";
import { ask, link, listen, Refusal } from "../state/connection.js";

/** The server sends twice a second. A wifi that drops closes nothing, and is known only by this. */
const SILENT_MS = 5000;

export const wall = signal<WallMessage | null>(null);

/** Why the teacher's last request failed. */
export const failure = signal<Refusal | null>(null);

const silent = signal(false);
let silence: ReturnType<typeof setTimeout> | undefined;

/** Whether what the wall shows may be out of date. No order can be given meanwhile. */
export const stale = computed(() => link.value === "lost" || silent.value);

listen<WallMessage>("wall", (message) => {
  wall.value = message;
  silent.value = false;
  clearTimeout(silence);
  silence = setTimeout(() => {
    silent.value = true;
  }, SILENT_MS);
});

/** Gives undefined unless the server confirms it, and the wall then says why. */
export async function order<R extends WallRequest>({ type, ...fields }: R) {
  failure.value = null;
  try {
    return (await ask(type, fields)) as WallResults[R["type"]];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    failure.value = error;
    return undefined;
  }
}
