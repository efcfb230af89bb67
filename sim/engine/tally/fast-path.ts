// Most events have the same short life. An ISR interrupts the main program and posts one to an empty
// queue, and then its handler runs, with no other record in between. Such an event needs no slot and
// no frames, so this counts it in one step. The result is that of reading its records one by one.
import type { Batch } from "../../../hal/mcu/batch.js";
import { Kind } from "../../../hal/mcu/records.js";
import type { FrequentReaders } from "./frequent-readers.js";
import type { LineStats } from "./irqs.js";
import type { Tally } from "./tally.js";

/**
 * Takes the index of an `Enter` record, and the end of those that may be read. Returns the index of
 * the last record that it has counted, or -1 if it has changed nothing.
 */
export type FastPath = (enter: number, end: number) => number;

/** Those of an event in C, with the feeds, and of the sleep after it. */
const MOST_RECORDS = 17;

export function fastPath(tally: Tally, batch: Batch, readers: FrequentReaders): FastPath {
  const { kinds, times, values, a, b, c } = batch;
  const { request, mask, unmask, sleep, wake, feed } = readers;
  const { context, activity, irqs, queues, events, detectors } = tally;
  const { bounces, losses, storms } = detectors;

  /** Whether a mask and an unmask follow that record, as they do where C's queue wrote it. */
  const isMasked = (index: number): boolean =>
    kinds[index + 1] === Kind.Mask && kinds[index + 2] === Kind.Unmask;

  const countMask = (index: number): void => {
    mask(index + 1);
    unmask(index + 2);
  };

  /** Reads on if the event loop now sleeps until the next request. The JIT merges these calls. */
  const countSleep = (last: number): number => {
    const hasFeed = kinds[last + 1] === Kind.Feed;
    const first = hasFeed ? last + 2 : last + 1;
    const sleeps =
      kinds[first] === Kind.Mask &&
      kinds[first + 1] === Kind.Sleep &&
      kinds[first + 2] === Kind.Request &&
      kinds[first + 3] === Kind.Wake &&
      kinds[first + 4] === Kind.Unmask;
    if (!sleeps) return last;
    if (hasFeed) feed(last + 1);
    mask(first);
    sleep(first + 1);
    request(first + 2);
    wake(first + 3);
    unmask(first + 4);
    return first + 4;
  };

  return (first, end) => {
    // This changes no index. It tells the JIT that none of the sums below can overflow.
    const enter = first & 0xffff;
    if (context.observer !== undefined || enter + MOST_RECORDS > end) return -1;
    const post = enter + 1;
    const hasMasks = isMasked(post);
    const step = hasMasks ? 3 : 1;
    const exit = post + step;
    if (kinds[post] !== Kind.Post || kinds[exit] !== Kind.Exit) return -1;
    const hasFeed = kinds[exit + 1] === Kind.Feed;
    const take = hasFeed ? exit + 2 : exit + 1;
    const start = take + step;
    const last = start + 1;
    if (kinds[take] !== Kind.Take || kinds[start] !== Kind.HandlerStart) return -1;
    if (kinds[last] !== Kind.HandlerEnd || a[last] === 1) return -1;
    if (hasMasks && !isMasked(take)) return -1;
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
    if (hasFeed) feed(exit + 1);
    queue.postAndTake(postedAt, times[take] as number, b[post] as number);
    events.countPassedThrough(type);
    type.start(startedAt, postedAt, requestedAt, chainStart);
    activity.countHandler(type.routine, requestedAt, startedAt, endedAt);
    if (hasMasks) {
      countMask(post);
      countMask(take);
    }
    return countSleep(last);
  };
}
