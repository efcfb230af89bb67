// The parts of an event's latency.
import type { Trail } from "../../../../sim/session/protocol/messages.js";

export interface Leg {
  kind: "edge" | "isr" | "wait";
  startMs: number;
  endMs: number;
  where?: string | null;
}

/** When the event's handler started, or it met another fate. */
export function arrivalMs({ journey, handler }: Trail): number {
  return handler?.startMs ?? journey.fateMs;
}

/**
 * The time from an event's first cause to `arrivalMs`, cut into parts with no gap and no overlap.
 * So the ISR counts only up to the post, and the handler is no part of it.
 */
export function legsOf(trail: Trail): Leg[] {
  const { queue, causeMs, isrMs, postedMs } = trail.journey;
  const legs: Leg[] = [];
  if (isrMs !== null) {
    legs.push({ kind: "edge", startMs: causeMs, endMs: isrMs });
    legs.push({ kind: "isr", startMs: isrMs, endMs: postedMs, where: trail.isr?.where });
  }
  if (queue !== null) legs.push({ kind: "wait", startMs: postedMs, endMs: arrivalMs(trail) });
  return legs;
}
