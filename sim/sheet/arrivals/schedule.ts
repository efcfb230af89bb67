// The rows of a sheet of arrivals as times, and what a queue would do at a moment among those times.
// They may be a student's, which no real run could have. The key never comes from here.

import { agedPriority, leavingOrder } from "../../../firmware/events/queue-order.js";
import type { PaperEvent, PaperQueue } from "../../engine/exercise/exercise.js";
import type { RowOutcome } from "../marks.js";
import type { SheetRow } from "../sheet.js";
import { priorityOf } from "../steps/paper-queue.js";

/** In milliseconds, and null where a cell holds nothing. */
export interface Times {
  arrives: number | null;
  starts: number | null;
  ends: number | null;
  wait: number | null;
  outcome: RowOutcome;
}

export type Entry = Times & { row: SheetRow };

/** An entry that is handled and has its times. */
export type Run = Entry & { arrives: number; starts: number; ends: number };

export const isRun = (entry: Entry): entry is Run =>
  entry.outcome === "handled" &&
  entry.arrives !== null &&
  entry.starts !== null &&
  entry.ends !== null;

/** At one instant, arrivals from outside come before a handler's posts. Ties keep the sheet's order. */
export function byArrival<T extends Entry>(entries: T[]): T[] {
  const isPosted = ({ row }: Entry): number => Number(row.postedBy !== undefined);
  return entries.toSorted(
    (a, b) => (a.arrives ?? 0) - (b.arrives ?? 0) || isPosted(a) - isPosted(b),
  );
}

/** The runs in the order in which they start. */
export function byStart(entries: Entry[]): Run[] {
  return byArrival(entries.filter(isRun)).sort((a, b) => a.starts - b.starts || a.ends - b.ends);
}

/** Which event the loop takes when `run` starts, among those that the entries leave waiting. */
export function nextOut(queue: PaperQueue, entries: Entry[], run: Run): Run | undefined {
  const runs = byStart(entries);
  const waitingAt = (index: number): Run[] => {
    const { starts } = runs[index] as Run;
    const started = new Set(runs.slice(0, index).map(({ row }) => row.id));
    const isPosted = ({ row, arrives }: Run): boolean =>
      arrives < starts ||
      (arrives === starts && (row.postedBy === undefined || started.has(row.postedBy)));
    return byArrival(entries.filter(isRun)).filter(
      (each) => !started.has(each.row.id) && isPosted(each),
    );
  };
  const index = runs.indexOf(run);
  const quota = queue.maxUrgentInARow ?? Number.POSITIVE_INFINITY;
  let inARow = 0;
  if (queue.maxUrgentInARow) {
    while (inARow < index && waitingAt(index - inARow - 1)[0] !== runs[index - inARow - 1])
      inARow++;
  }
  const urgency = ({ row, arrives }: Run): number => {
    const priority = priorityOf(queue, row.event as PaperEvent);
    return queue.agingMs ? agedPriority(priority, run.starts - arrives, queue.agingMs) : priority;
  };
  return leavingOrder(waitingAt(index), urgency, quota, inARow)[0];
}

/** Whether the entries leave no room for `entry` as it arrives. */
export function findsNoRoom({ capacity }: PaperQueue, entries: Entry[], entry: Entry): boolean {
  const now = entry.arrives ?? 0;
  const arrived = byArrival(entries);
  const earlier = arrived.slice(0, arrived.indexOf(entry)).filter(isRun);
  const waiting = earlier.filter(({ starts }) => starts >= now).length;
  if (capacity > 0) return waiting >= capacity;
  return waiting > 0 || earlier.some(({ ends }) => ends > now);
}
