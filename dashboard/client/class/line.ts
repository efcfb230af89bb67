// The wall's WebSocket.
import { signal } from "@preact/signals";
import type { WallMessage, WallRequest, WallResults } from "../../class/messages.js";
import { ask, listen, Refusal } from "../connection.js";

export const wall = signal<WallMessage | null>(null);

/** Why the teacher's last request failed. */
export const failure = signal<Refusal | null>(null);

listen<WallMessage>("wall", (message) => {
  wall.value = message;
});

/** If it is refused, the wall says why and this gives undefined. */
export async function order<R extends WallRequest>({ type, ...fields }: R) {
  try {
    const result = await ask(type, fields);
    failure.value = null;
    return result as WallResults[R["type"]];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "offline") failure.value = error;
    return undefined;
  }
}
