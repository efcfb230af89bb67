import type { Activity } from "../activity.js";
import type { Context } from "../context.js";
import type { EventStats, Origin } from "../events.js";
import { Occurrences } from "../occurrences.js";
import { type Slot, STARVED_MS, STARVED_PLACES } from "./overtaking.js";

interface WatchedQueue {
  readonly counts: { depth: number };
  readonly newest: Origin | undefined;
  oldest(): Slot | undefined;
}

/** Watches one queue for a loop that always finds work in the others, and never comes to it. */
export class QueueStarvation {
  /** By type. The size is the wait in cycles, and the detail is the number of places lost. */
  readonly starved = new Occurrences<EventStats>();
  /** When the loop began to pass this queue over, or -1, and the newest event in it then. */
  private since = -1;
  private newestId = 0;
  private places = 0;
  /** Looked for only once it has starved. */
  private victim: { type: EventStats; postedAt: number } | undefined = undefined;

  constructor(
    private readonly context: Context,
    private readonly activity: Activity,
    private readonly queue: WatchedQueue,
  ) {}

  /** The loop takes `other` from another queue. */
  passOver(at: number, other: Origin): void {
    const { activity, queue } = this;
    // If the loop was idle before `other` came, it had time for this queue, so nothing starves.
    if (queue.counts.depth === 0 || other.postedAt > activity.freeSince) {
      this.forget();
      return;
    }
    if (this.since < 0 || activity.idleSleptAt > this.since) {
      this.since = at;
      this.newestId = queue.newest?.id ?? 0;
      this.places = 0;
      this.victim = undefined;
    }
    if (other.id > this.newestId) this.places++;
    if (this.places < STARVED_PLACES || at - this.since < this.context.cycles(STARVED_MS)) return;
    this.victim ??= this.findStarved();
    if (!this.victim) return;
    const { type, postedAt } = this.victim;
    this.starved.note(type, postedAt, -1, at - postedAt, this.places);
  }

  /** The queue has had a turn, or is empty. */
  forget(): void {
    this.since = -1;
  }

  /** If newer events have replaced the first one, the wait still counts from the first. */
  private findStarved(): QueueStarvation["victim"] {
    const oldest = this.queue.oldest();
    return oldest?.type && { type: oldest.type, postedAt: Math.min(oldest.postedAt, this.since) };
  }
}
