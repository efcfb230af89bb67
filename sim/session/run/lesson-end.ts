// When a lab's run pauses: at `opening.until`, or later if its settings make the lesson longer.
import { valueAt } from "../../engine/expectations.js";
import type { Snapshot } from "../../engine/live/views.js";
import { appliesTo } from "../../scenario/expect-when.js";
import type { WaitFor } from "../../scenario/wait-for.js";

/** The run is looked at each time it is this much longer, so the pause never depends on the speed. */
const GROWTH = 1.05;
const LONGEST_MS = 60_000;
const FASTEST = 20;

/** Whether the first entry that applies to these params is met. */
export function hasHappened(
  entries: WaitFor[],
  params: Record<string, unknown>,
  snapshot: Snapshot,
): boolean {
  const entry = entries.find((each) => appliesTo(each, params));
  if (!entry) return true;
  const isBusy =
    Object.values(snapshot.queues).some(({ depth }) => depth > 0) ||
    Object.values(snapshot.events).some(({ runningMs }) => runningMs !== null);
  if (entry.idle && isBusy) return false;
  return Object.entries(entry.atLeast).every(
    ([path, least]) =>
      Number(valueAt({ ...snapshot, version: 1, durationMs: snapshot.atMs }, path)) >=
      Number(typeof least === "string" ? params[least] : least),
  );
}

/** When to look again at a lesson that has not happened by `atMs`. Null gives up. */
export const nextLookMs = (atMs: number): number | null =>
  atMs < LONGEST_MS ? Math.min(Math.ceil(atMs * GROWTH), LONGEST_MS) : null;

/**
 * The speed of a run that has lasted `ratio` times its `until`. Each doubling of its length takes
 * half the wall time of the one before, so all of them take about as long as the first part.
 */
export function fasterSpeed(speed: number, ratio: number): number {
  const faster = speed * 2 * 4 ** Math.floor(Math.log2(Math.max(1, ratio)));
  return Math.max(speed, Math.min(Number(faster.toPrecision(2)), FASTEST));
}
