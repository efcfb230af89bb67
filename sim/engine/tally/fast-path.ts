// Most events have the same short life. An ISR interrupts the main program and posts one to an empty
// queue, and then its handler runs, with no other record in between. Such an event needs no slot and
// no frames, so this counts it in one step. The result is that of reading its records one by one.
import type { Batch } from "../../../hal/mcu/batch.js";
import { Kind } from "../../../hal/mcu/records.js";
import type { LineStats } from "./irqs.js";
import type { Tally } from "./tally.js";

/**
 * Takes the index of an `Enter` record, and the end of those that may be read. Returns the index of
 * the last record that it has counted, or -1 if it has changed nothing.
 */
export type FastPath = (enter: number, end: number) => number;

export function fastPath(tally: Tally, { kinds, times, values, a, b, c }: Batch): FastPath {
  const { context, activity, irqs, masking, watchdog, queues, events, detectors } = tally;
  const { bounces, losses, storms } = detectors;

  /** The index of the next record if it is of that kind, or else `end`. The C queue masks in between. */
  const next = (kind: Kind, after: number, end: number): number => {
    for (let index = after + 1; index < end; index++) {
      if (kinds[index] === kind) return index;
      if (kinds[index] !== Kind.Mask && kinds[index] !== Kind.Unmask) break;
    }
    return end;
  };

  const countMasks = (first: number, end: number): void => {
    for (let index = first; index < end; index++) {
      const at = times[index] as number;
      if (kinds[index] === Kind.Unmask) masking.unmask(at);
      if (kinds[index] === Kind.Mask) masking.mask(at - (b[index] as number), a[index] as number);
    }
  };

  return (enter, end) => {
    if (context.observer !== undefined) return -1;
    const post = next(Kind.Post, enter, end);
    const exit = next(Kind.Exit, post, end);
    const hasFeed = exit + 1 < end && kinds[exit + 1] === Kind.Feed;
    const take = next(Kind.Take, hasFeed ? exit + 1 : exit, end);
    const start = next(Kind.HandlerStart, take, end);
    const last = next(Kind.HandlerEnd, start, end);
    if (last === end || a[last] === 1) return -1;
    if (a[take] !== a[post] || b[take] !== b[post] || a[start] !== c[post]) return -1;

    const number = a[enter] as number;
    const queue = queues.named(a[post] as number);
    const enteredAt = times[enter] as number;
    const exitedAt = times[exit] as number;
    const startedAt = times[start] as number;
    const endedAt = times[last] as number;
    if (!queue.isEmptyAndAlone || bounces.watches(number)) return -1;
    if (!activity.needsNoFrames(exitedAt - enteredAt)) return -1;
    if (endedAt - startedAt > (values[start] as number)) return -1;

    const line = irqs.lines[number] as LineStats;
    const type = events.type(c[post] as number);
    const { requestedAt, chainStart } = line;
    const isrStart = enteredAt + (b[enter] as number);
    const postedAt = times[post] as number;
    line.serve(isrStart);
    activity.account(enteredAt);
    losses.enter(number);
    storms.enter(enteredAt);
    activity.countIsr(line.routine, isrStart, exitedAt - (b[exit] as number), exitedAt);
    if (hasFeed) watchdog.feed(times[exit + 1] as number, a[exit + 1] as number);
    queue.postAndTake(postedAt, times[take] as number, b[post] as number);
    events.countPassedThrough(type);
    type.start(startedAt, postedAt, requestedAt, chainStart);
    activity.countHandler(type.routine, requestedAt, startedAt, endedAt);
    if (last - enter > (hasFeed ? 6 : 5)) countMasks(enter, last);
    return last;
  };
}
