import type { QueueReport } from "../../report.js";
import type { Activity } from "../activity.js";
import type { Context } from "../context.js";
import { type EventStats, Origin } from "../events.js";
import { Occurrences } from "../occurrences.js";

/** An event has starved once it has lost this many places, and has waited this long. */
export const STARVED_PLACES = 20;
export const STARVED_MS = 500;

export class Slot extends Origin {
  /** Undefined while the slot is empty. */
  type: EventStats | undefined = undefined;
  /** How many events the queue had stored before this one. */
  ticket = 0;
  /** How many takes there will have been when its turn comes, if nothing overtakes it. */
  turn = 0;
  priority = 0;
  /** Its neighbours by age, while it waits. */
  older: Slot | undefined = undefined;
  newer: Slot | undefined = undefined;
  /** The last event that was merged into this slot. It still waits there if it has the slot's id. */
  merged: Origin | undefined = undefined;

  constructor(readonly index: number) {
    super();
  }
}

/** Where an event stood in line. */
type Place = Pick<Slot, "turn" | "postedAt">;

/** Watches one queue for events that later ones keep going ahead of. */
export class Overtaking {
  /** By type. The size is the wait in cycles, and the detail is the number of places lost. */
  private readonly starved = new Occurrences<EventStats>();
  /** The first event of each type to be dropped since one of that type was last taken. */
  private readonly dropped = new Map<EventStats, Place & { takes: number }>();
  private tickets = 0;
  /** Whether any event has ever left ahead of an older one. */
  private reordered = false;

  constructor(
    private readonly context: Context,
    private readonly counts: QueueReport,
    private readonly slots: readonly Slot[],
    private readonly activity: Activity,
  ) {}

  /** Call it once the depth includes the event. */
  join(slot: Slot): void {
    slot.ticket = this.tickets++;
    slot.turn = this.counts.taken + this.counts.depth - 1;
  }

  /** Call it before the take is counted. */
  leave(at: number, slot: Slot, type: EventStats): void {
    if (slot.ticket > this.tickets - this.counts.depth) this.reordered = true;
    if (this.reordered) this.note(at, slot, type, this.starved);
  }

  /** If each event of a type is dropped for the next, the wait counts from the first that was dropped. */
  drop(at: number, slot: Slot, type: EventStats): void {
    if (!this.reordered) return;
    let first = this.dropped.get(type);
    if (!first) {
      first = { turn: 0, postedAt: 0, takes: -1 };
      this.dropped.set(type, first);
    }
    if (first.takes !== type.takes) {
      first.turn = slot.turn;
      first.postedAt = slot.postedAt;
      first.takes = type.takes;
    }
    const place = first;
    this.starved.noteCutShort(() => this.note(at, place, type, this.starved));
  }

  reset(at: number): void {
    this.starved.noteCutShort(() => this.noteWaiting(at, this.starved));
    this.dropped.clear();
  }

  /** The types that have starved, or are starving now. */
  starvedBy(at: number): Occurrences<EventStats> {
    const starved = this.starved.copy();
    this.noteWaiting(at, starved);
    return starved;
  }

  private noteWaiting(at: number, starved: Occurrences<EventStats>): void {
    if (!this.reordered || this.counts.depth === 0) return;
    for (const slot of this.slots) if (slot.type) this.note(at, slot, slot.type, starved);
  }

  private note(at: number, place: Place, type: EventStats, starved: Occurrences<EventStats>): void {
    const { turn, postedAt } = place;
    const places = this.counts.taken - turn;
    // If the loop has slept since, it had time for the event: it was not due yet.
    if (places < STARVED_PLACES || this.activity.idleSleptAt > postedAt) return;
    if (at - postedAt < this.context.cycles(STARVED_MS)) return;
    starved.note(type, postedAt, -1, at - postedAt, places);
  }
}
