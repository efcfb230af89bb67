import type { Hal, QueueTrace } from "../../../hal/hal.js";
import { numberIn } from "./exercise.js";
import type { Outcome, Post } from "./log.js";

export type OnLoss = (post: Post, outcome: Exclude<Outcome, "handled">) => void;

function dataOf(post: unknown): number | string | undefined {
  const { data } = (post as Post).event;
  return data === "" ? undefined : (numberIn(data) ?? data);
}

/**
 * A `hal` for a queue whose events carry a `Post` as their data. The chip's trace gets the event's
 * own data in its place, and `onLoss` is told of each loss that the queue reports.
 */
export function watchedHal(hal: Hal, onLoss: OnLoss): Hal {
  const { trace } = hal;
  return {
    ...hal,
    trace: {
      ...trace,
      queue: (name, capacity) => watchedQueue(trace.queue(name, capacity), onLoss),
      handle: (type, handler, post) =>
        trace.handle(type, () => handler(post as never), dataOf(post)),
    },
  };
}

function watchedQueue(trace: QueueTrace, onLoss: OnLoss): QueueTrace {
  const waiting = new Map<number, Post>();
  const store = (slot: number, post: unknown, outcomeOfOld: "dropped" | "coalesced"): void => {
    const old = waiting.get(slot);
    if (old) onLoss(old, outcomeOfOld);
    waiting.set(slot, post as Post);
  };
  return {
    ...trace,
    posted(slot, type, post) {
      store(slot, post, "dropped");
      trace.posted(slot, type, dataOf(post));
    },
    coalesced(slot, post) {
      store(slot, post, "coalesced");
      trace.coalesced(slot, dataOf(post));
    },
    rejected(type, post) {
      onLoss(post as Post, "rejected");
      trace.rejected(type, dataOf(post));
    },
    turnedAway(slot) {
      const post = waiting.get(slot);
      waiting.delete(slot);
      if (post) onLoss(post, "rejected");
      trace.turnedAway(slot);
    },
    taken(slot) {
      waiting.delete(slot);
      trace.taken(slot);
    },
  };
}
