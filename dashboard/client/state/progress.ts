// How far the page's long requests have come.
import { signal } from "@preact/signals";
import type { ProgressMessage } from "../../../sim/session/protocol/messages.js";
import { onMessage } from "./connection.js";

type LongRequest = ProgressMessage["request"];

/** From 0 to 1 while such a request is under way, and otherwise null. */
export const progress = {
  check: signal<number | null>(null),
  export: signal<number | null>(null),
  timeline: signal<number | null>(null),
};

const underWay = { check: 0, export: 0, timeline: 0 };

onMessage("progress", ({ request, fraction }) => {
  progress[request].value = fraction;
});

/** Keeps `progress` for as long as `reply` takes. */
export async function withProgress<T>(request: LongRequest, reply: Promise<T>): Promise<T> {
  underWay[request]++;
  progress[request].value ??= 0;
  try {
    return await reply;
  } finally {
    if (--underWay[request] === 0) progress[request].value = null;
  }
}
