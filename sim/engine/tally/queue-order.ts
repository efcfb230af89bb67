import { agedPriority, leavingOrder } from "../../../firmware/events/queue-order.js";
import type { Context } from "./context.js";
import type { Slot } from "./detectors/overtaking.js";

/**
 * How a queue chooses the next event. It is "unknown" once an event has left ahead of an older
 * one in a queue that reports no priorities.
 */
export type Discipline = "fifo" | "priority" | "unknown";

/** The events that wait in one queue, as a list linked by age, and the order in which they leave. */
export class QueueOrder {
  discipline: Discipline = "fifo";
  oldest: Slot | undefined = undefined;
  private newest: Slot | undefined = undefined;
  private agingMs = Number.POSITIVE_INFINITY;
  private maxUrgentInARow = Number.POSITIVE_INFINITY;
  private urgentInARow = 0;

  constructor(private readonly context: Context) {}

  /** A limit of 0 means none. */
  setFairness(agingMs: number, maxUrgentInARow: number): void {
    this.discipline = "priority";
    this.agingMs = agingMs || Number.POSITIVE_INFINITY;
    this.maxUrgentInARow = maxUrgentInARow || Number.POSITIVE_INFINITY;
  }

  setPriority(slot: Slot, priority: number): void {
    this.discipline = "priority";
    slot.priority = priority;
  }

  append(slot: Slot): void {
    slot.older = this.newest;
    slot.newer = undefined;
    if (this.newest !== undefined) this.newest.newer = slot;
    else this.oldest = slot;
    this.newest = slot;
  }

  remove({ older, newer }: Slot): void {
    if (older !== undefined) older.newer = newer;
    else this.oldest = newer;
    if (newer !== undefined) newer.older = older;
    else this.newest = older;
  }

  /** Call it before the slot is removed. */
  noteTake(slot: Slot): void {
    if (slot === this.oldest) this.noteTakeOfOldest();
    else {
      this.urgentInARow++;
      if (this.discipline === "fifo") this.discipline = "unknown";
    }
  }

  noteTakeOfOldest(): void {
    this.urgentInARow = 0;
  }

  /** The next boot may build another kind of queue under the same name. */
  reset(): void {
    this.setFairness(0, 0);
    this.discipline = "fifo";
    this.urgentInARow = 0;
  }

  oldestFirst(most: number): Slot[] {
    const slots: Slot[] = [];
    for (let slot = this.oldest; slot && slots.length < most; slot = slot.newer) slots.push(slot);
    return slots;
  }

  /** If they were all taken at `at`. With an unknown discipline, oldest first. */
  nextOutFirst(at: number, most: number): Slot[] {
    if (this.discipline !== "priority" || most === 0) return this.oldestFirst(most);
    return leavingOrder(
      this.oldestFirst(Number.POSITIVE_INFINITY),
      ({ priority, postedAt }) =>
        agedPriority(priority, this.context.ms(at - postedAt), this.agingMs),
      this.maxUrgentInARow,
      this.urgentInARow,
    ).slice(0, most);
  }
}
