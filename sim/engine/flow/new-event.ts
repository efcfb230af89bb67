import type { Scheduled } from "../facts.js";
import type { FlowEvent } from "./picture.js";

/** An event as it first appears in the picture. */
export function newEvent(
  key: number,
  { type, data, text }: Scheduled,
  queue: string | null,
  producer: string,
  arrivesMs: number,
): FlowEvent {
  return {
    key,
    id: 0,
    type,
    data,
    text,
    queue,
    producer,
    arrivesMs,
    startsMs: null,
    endsMs: null,
    outcome: "waiting",
    priority: null,
    aged: 0,
    when: null,
    merged: 0,
    insideIsr: null,
    overrun: false,
  };
}
