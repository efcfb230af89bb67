import type { Fate, Posting } from "../facts.js";
import type { QueueReport, WaitingEvent } from "../report.js";
import type { Activity } from "./activity.js";
import { Backlog } from "./backlog.js";
import type { Context } from "./context.js";
import { type EventLedger, type Events, Origin } from "./events.js";
import { Neglect } from "./neglect.js";
import { Overtaking, Slot } from "./overtaking.js";

/** A queue as it stands, for drawing its ring. */
export interface QueueView {
  capacity: number;
  /** The slot of the oldest waiting event, or the tail if none waits. */
  head: number;
  /** The slot after the one last written. */
  tail: number;
  /** Oldest first. */
  waiting: WaitingEvent[];
}

/**
 * A copy of one queue's slots, kept from its records. Every count moves together with a slot, so
 * the report's sum holds whatever firmware claims.
 */
export class QueueLedger {
  readonly counts: QueueReport = {
    capacity: 0,
    posted: 0,
    taken: 0,
    dropped: 0,
    rejected: 0,
    coalesced: 0,
    cancelled: 0,
    lostOnReset: 0,
    depth: 0,
    peakDepth: 0,
  };
  readonly backlog: Backlog;
  readonly overtaking: Overtaking;
  readonly neglect: Neglect;
  private readonly slots: Slot[] = [];
  private readonly refused = new Origin();
  private lastWritten = -1;
  private eldest: { slot: Slot; id: number } | undefined = undefined;

  constructor(
    readonly name: string,
    private readonly context: Context,
    private readonly events: Events,
    activity: Activity,
    /** Every queue, this one included. */
    private readonly all: readonly QueueLedger[],
  ) {
    this.neglect = new Neglect(context, activity, this);
    this.backlog = new Backlog(this.counts, activity);
    this.overtaking = new Overtaking(context, this.counts, this.slots, activity);
  }

  /** The event last stored, whether or not it still waits. */
  get newest(): Origin | undefined {
    return this.slots[this.lastWritten];
  }

  post(at: number, index: number, type: EventLedger, data: number): void {
    const counts = this.counts;
    while (this.slots.length <= index) this.slots.push(new Slot());
    const slot = this.slots[index] as Slot;
    this.backlog.arrive(at);
    counts.posted++;
    if (slot.type === undefined) counts.depth++;
    else {
      this.backlog.lose(at);
      counts.dropped++;
      this.overtaking.drop(at, slot, slot.type);
      this.events.tell(at, slot.type, this.name, slot, "dropped");
    }
    // An event that a queue of capacity 0 hands over never waits in it.
    if (counts.depth > counts.peakDepth && counts.capacity > 0) counts.peakDepth = counts.depth;
    slot.type = type;
    this.overtaking.join(slot);
    this.lastWritten = index;
    this.events.begin(slot, at, data);
    if (this.context.observer) this.tellDepth(at);
  }

  reject(at: number, type: EventLedger, data: number): void {
    this.backlog.arrive(at);
    this.backlog.lose(at);
    this.counts.posted++;
    this.counts.rejected++;
    this.events.begin(this.refused, at, data);
    this.events.tell(at, type, this.name, this.refused, "rejected");
  }

  coalesce(at: number, index: number, data: number): void {
    const slot = this.slots[index];
    if (slot?.type === undefined) return;
    this.counts.posted++;
    this.counts.coalesced++;
    slot.data = data;
    this.events.begin(this.refused, at, data);
    this.events.tell(at, slot.type, this.name, this.refused, "coalesced");
  }

  take(at: number, index: number): void {
    const slot = this.slots[index];
    if (slot?.type === undefined) return;
    this.overtaking.leave(at, slot, slot.type);
    if (this.all.length > 1) this.passOverOthers(at, slot);
    this.counts.taken++;
    this.backlog.take(at);
    this.events.taken(slot.type, slot);
    this.vacate(at, slot, "handled");
  }

  remove(at: number, index: number, fate: "cancelled" | "rejected" | "lostOnReset"): void {
    const slot = this.slots[index];
    if (slot?.type === undefined) return;
    this.counts[fate]++;
    this.vacate(at, slot, fate);
  }

  reset(at: number): void {
    this.overtaking.reset(at);
    this.neglect.forget();
    for (let index = 0; this.counts.depth > 0; index++) this.remove(at, index, "lostOnReset");
    this.lastWritten = -1;
    this.backlog.overflow.at = -1;
  }

  /** The event that has waited longest. The slots are searched only once the last such has gone. */
  oldest(): Slot | undefined {
    if (this.counts.depth === 0) return undefined;
    const known = this.eldest;
    if (known?.slot.type && known.slot.id === known.id) return known.slot;
    const slot = this.slots.reduce((a, b) => (b.type && (!a.type || b.id < a.id) ? b : a));
    this.eldest = { slot, id: slot.id };
    return slot;
  }

  view(at: number, most: number): QueueView {
    const { capacity, depth } = this.counts;
    const tail = (this.lastWritten + 1) % Math.max(capacity, 1);
    const waiting = (depth === 0 ? [] : this.slots)
      .flatMap((slot, index) => (slot.type ? [{ slot, index, type: slot.type.task.name }] : []))
      .sort((a, b) => a.slot.id - b.slot.id)
      .slice(0, most)
      .map(({ slot, index, type }) => ({
        queue: this.name,
        slot: index,
        type,
        data: Number.isFinite(slot.data) ? slot.data : null,
        waitedMs: this.context.ms(at - slot.postedAt),
      }));
    return { capacity, head: waiting[0]?.slot ?? tail, tail, waiting };
  }

  waiting(): Posting[] {
    return this.slots.flatMap((slot) =>
      slot.type ? [this.events.posting(slot.type, this.name, slot)] : [],
    );
  }

  private passOverOthers(at: number, taken: Slot): void {
    for (const queue of this.all) {
      if (queue === this) queue.neglect.forget();
      else queue.neglect.passOver(at, taken);
    }
  }

  private vacate(at: number, slot: Slot, fate: Fate): void {
    const type = slot.type as EventLedger;
    slot.type = undefined;
    this.counts.depth--;
    if (!this.context.observer) return;
    this.events.tell(at, type, this.name, slot, fate);
    this.tellDepth(at);
  }

  private tellDepth(at: number): void {
    const { observer, ms } = this.context;
    const depth = this.counts.capacity > 0 ? this.counts.depth : 0;
    observer?.({ kind: "depth", atMs: ms(at), queue: this.name, depth });
  }
}

/** Every queue that firmware has declared. One of the same name in a later boot is the same. */
export class Queues {
  readonly all: QueueLedger[] = [];
  private readonly byName: (QueueLedger | undefined)[] = [];

  constructor(
    private readonly context: Context,
    private readonly events: Events,
    private readonly activity: Activity,
  ) {}

  declare(name: number, capacity: number): void {
    while (this.byName.length <= name) this.byName.push(undefined);
    if (!this.byName[name]) {
      const { context, events, activity } = this;
      const queue = new QueueLedger(context.names[name] ?? "", context, events, activity, this.all);
      this.byName[name] = queue;
      this.all.push(queue);
    }
    this.named(name).counts.capacity = capacity;
  }

  named(name: number): QueueLedger {
    return this.byName[name] as QueueLedger;
  }

  report(): Record<string, QueueReport> {
    return Object.fromEntries(this.all.map(({ name, counts }) => [name, { ...counts }]));
  }
}
