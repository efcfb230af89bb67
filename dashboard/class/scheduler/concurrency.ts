import pLimit from "p-limit";

/** Runs `work` when its turn comes. */
export type Limit = <T>(work: () => Promise<T>) => Promise<T>;

/**
 * A concurrency limit with no head-of-line blocking: work that takes longer than `slotMs` goes on,
 * but gives its slot to the next in the queue. `maxRunning` counts such work too.
 */
export function softLimit(slots: number, slotMs: number, maxRunning = Infinity): Limit {
  const [running, slot] = [pLimit(maxRunning), pLimit(slots)];
  const takeSlot = (): Promise<() => void> =>
    new Promise((taken) => void slot(() => new Promise<void>((release) => taken(release))));
  return (work) =>
    running(async () => {
      const release = await takeSlot();
      const timer = setTimeout(release, slotMs);
      try {
        return await work();
      } finally {
        clearTimeout(timer);
        release();
      }
    });
}
