import { Occurrences } from "../occurrences.js";
import type { QueueStats } from "../queues.js";

/**
 * Watches for a loop that goes to sleep, unmasked, on an event that an ISR has posted. A masked
 * sleep is taken to have looked at the queue first.
 */
export class LostWakeups {
  /** The size is the length of the sleep. */
  private readonly missed = new Occurrences<QueueStats>();
  /** Queues that firmware has left alone from waking to sleeping: it lets them fill on purpose. */
  private readonly batched = new Set<QueueStats>();
  private sleptOn: QueueStats | undefined = undefined;
  private sleptAt = 0;
  private point = -1;
  private wokeAt = 0;

  constructor(private readonly queues: readonly QueueStats[]) {}

  sleepUnmasked(at: number, point: number): void {
    for (const queue of this.queues) {
      const { depth, capacity } = queue.counts;
      const newest = depth > 0 && capacity > 0 ? queue.newest : undefined;
      if (!newest?.isr) continue;
      const thereOnWaking = depth > 1 || newest.causeAt <= this.wokeAt;
      if (thereOnWaking && queue.backlog.lastTakeAt < this.wokeAt) this.batched.add(queue);
      this.sleptOn = queue;
      this.sleptAt = at;
      this.point = point;
    }
  }

  wake(at: number): void {
    this.wokeAt = at;
    if (this.sleptOn === undefined) return;
    this.noteSleep(at, this.missed);
    this.sleptOn = undefined;
  }

  reset(at: number): void {
    this.missed.noteCutShort(() => this.wake(at));
  }

  /** The queues that have been slept on, or are being now. */
  missedBy(at: number): Occurrences<QueueStats> {
    const missed = this.missed.copy();
    this.noteSleep(at, missed);
    for (const queue of this.batched) missed.forget(queue);
    return missed;
  }

  private noteSleep(at: number, missed: Occurrences<QueueStats>): void {
    if (this.sleptOn) missed.note(this.sleptOn, this.sleptAt, this.point, at - this.sleptAt);
  }
}
