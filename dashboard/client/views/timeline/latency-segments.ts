// The parts of an event's latency.
import type { Trail } from "../../../../sim/session/protocol/messages.js";

export interface LatencySegment {
  kind: "edge" | "isr" | "wait";
  startMs: number;
  endMs: number;
  where?: string | null;
}

/** When the event's handler started, or the event was dropped, merged or cancelled. */
export function arrivalMs({ journey, handler }: Trail): number {
  return handler?.startMs ?? journey.fateMs;
}

/**
 * The time from an event's first cause to `arrivalMs`, cut into parts with no gap and no overlap.
 * So the ISR counts only up to the post, and the handler is no part of it.
 */
export function latencySegments(trail: Trail): LatencySegment[] {
  const { queue, causeMs, isrMs, postedMs } = trail.journey;
  const segments: LatencySegment[] = [];
  if (isrMs !== null) {
    segments.push({ kind: "edge", startMs: causeMs, endMs: isrMs });
    segments.push({ kind: "isr", startMs: isrMs, endMs: postedMs, where: trail.isr?.where });
  }
  if (queue !== null) segments.push({ kind: "wait", startMs: postedMs, endMs: arrivalMs(trail) });
  return segments;
}
