import type { Fate, Posting, QueueRules } from "../facts.js";
import type { QueueReport, WaitingEvent } from "../report.js";
import type { Activity } from "./activity.js";
import type { Context } from "./context.js";
import { Backlog } from "./detectors/backlog.js";
import { Overtaking, Slot } from "./detectors/overtaking.js";
import { QueueStarvation } from "./detectors/queue-starvation.js";
import { type EventStats, type Events, Origin } from "./events.js";
import { type Discipline, QueueOrder } from "./queue-order.js";

/** A queue as it stands, for drawing its ring. */
export interface QueueView {
  capacity: number;
  /** The slot of the oldest waiting event, or the tail if none waits. */
  head: number;
  /** The slot after the one last written. */
  tail: number;
  /** Oldest first. */
  waiting: WaitingEvent[];
  discipline: Discipline;
  /** Next out first. */
  leaving: WaitingEvent[];
}

/**
 * A copy of one queue's slots, kept from its records. Every count moves together with a slot, so
 * the report's sum holds whatever firmware claims.
 */
export class QueueStats {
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
  readonly starvation: QueueStarvation;
  readonly order: QueueOrder;
  private readonly slots: Slot[] = [];
  private readonly refused = new Origin();
  private lastWritten = -1;

  constructor(
    readonly name: string,
    private readonly context: Context,
    private readonly events: Events,
    activity: Activity,
    /** Every queue, this one included. */
    private readonly all: readonly QueueStats[],
  ) {
    this.starvation = new QueueStarvation(context, activity, this);
    this.order = new QueueOrder(context);
    this.backlog = new Backlog(this.counts, activity);
    this.overtaking = new Overtaking(context, this.counts, this.slots, activity);
  }

  /** The event last stored, whether or not it still waits. */
  get newest(): Origin | undefined {
    return this.slots[this.lastWritten];
  }

  get isEmptyAndAlone(): boolean {
    return this.counts.depth === 0 && this.all.length === 1;
  }

  setPriority(at: number, index: number, priority: number): void {
    const slot = this.slotAt(index);
    this.order.setPriority(slot, priority);
    const { observer, ms } = this.context;
    if (observer && slot.type) observer({ kind: "priority", atMs: ms(at), id: slot.id, priority });
  }

  tellRules(at: number, rules: Partial<QueueRules>): void {
    const { observer, ms } = this.context;
    observer?.({ kind: "queue", atMs: ms(at), queue: this.name, rules });
  }

  post(at: number, index: number, type: EventStats, data: number): void {
    const counts = this.counts;
    const slot = this.slotAt(index);
    this.backlog.arrive(at);
    counts.posted++;
    if (slot.type === undefined) counts.depth++;
    else {
      this.backlog.lose(at);
      counts.dropped++;
      this.miss(at, slot.type, slot);
      this.order.remove(slot);
      this.overtaking.drop(at, slot, slot.type);
      this.events.tell(at, slot.type, this.name, slot, "dropped");
    }
    // An event that a queue of capacity 0 hands over never waits in it.
    if (counts.depth > counts.peakDepth && counts.capacity > 0) counts.peakDepth = counts.depth;
    slot.type = type;
    this.order.append(slot);
    this.overtaking.join(slot);
    this.lastWritten = index;
    this.events.begin(slot, at, data);
    if (this.context.observer === undefined) return;
    this.tellPost(type, slot, slot.priority, null);
    this.tellDepth(at);
  }

  reject(at: number, type: EventStats, data: number): void {
    this.backlog.arrive(at);
    this.backlog.lose(at);
    this.counts.posted++;
    this.counts.rejected++;
    this.events.begin(this.refused, at, data);
    this.miss(at, type, this.refused);
    this.events.tell(at, type, this.name, this.refused, "rejected");
  }

  coalesce(at: number, index: number, data: number): void {
    const slot = this.slots[index];
    if (slot?.type === undefined) {
      this.events.setNextData(Number.NaN, undefined);
      return;
    }
    this.counts.posted++;
    this.counts.coalesced++;
    const merged = slot.merged ?? new Origin();
    this.events.tell(at, slot.type, this.name, merged.id === slot.id ? merged : slot, "coalesced");
    this.events.begin(merged, at, data);
    if (this.context.observer) this.tellPost(slot.type, merged, slot.priority, slot.id);
    // The slot keeps its times, because the wait counts from the first post.
    slot.merged = merged;
    slot.id = merged.id;
    slot.data = data;
    slot.text = merged.text;
  }

  take(at: number, index: number): void {
    const slot = this.slots[index];
    if (slot?.type === undefined) return;
    this.order.noteTake(slot);
    this.overtaking.leave(at, slot, slot.type);
    if (this.all.length > 1) this.passOverOthers(at, slot);
    this.counts.taken++;
    this.backlog.take(at);
    this.events.taken(at, slot.type, slot);
    this.vacate(at, slot, "handled");
  }

  /** `post` and `take` of one event, when `isEmptyAndAlone` and nobody observes. */
  postAndTake(postedAt: number, takenAt: number, index: number): void {
    const { counts, backlog } = this;
    const slot = this.slotAt(index);
    backlog.arrive(postedAt);
    counts.posted++;
    counts.taken++;
    if (counts.peakDepth === 0 && counts.capacity > 0) counts.peakDepth = 1;
    backlog.take(takenAt);
    this.order.noteTakeOfOldest();
    this.lastWritten = index;
    slot.priority = 0;
  }

  remove(at: number, index: number, fate: "cancelled" | "rejected" | "lostOnReset"): void {
    const slot = this.slots[index];
    if (slot?.type === undefined) return;
    this.counts[fate]++;
    if (fate === "rejected") this.miss(at, slot.type, slot);
    else if (fate === "cancelled") slot.type.routine.deadline?.unfinished(slot.causeAt, at);
    else slot.type.routine.deadline?.lose("reset", slot.causeAt, at);
    this.vacate(at, slot, fate);
  }

  reset(at: number): void {
    this.overtaking.reset(at);
    this.starvation.forget();
    for (let index = 0; this.counts.depth > 0; index++) this.remove(at, index, "lostOnReset");
    this.order.reset();
    this.lastWritten = -1;
    this.backlog.overflow.at = -1;
  }

  /** The event that has waited longest. */
  oldest(): Slot | undefined {
    return this.order.oldest;
  }

  view(at: number, most: number): QueueView {
    const { order } = this;
    const { capacity } = this.counts;
    const tail = (this.lastWritten + 1) % Math.max(capacity, 1);
    const describe = ({ index, type, data, text, postedAt }: Slot): WaitingEvent => ({
      queue: this.name,
      slot: index,
      type: (type as EventStats).routine.name,
      data: Number.isFinite(data) ? data : null,
      text,
      waitedMs: this.context.ms(at - postedAt),
    });
    return {
      capacity,
      head: order.oldest?.index ?? tail,
      tail,
      waiting: order.oldestFirst(most).map(describe),
      discipline: order.discipline,
      leaving: order.nextOutFirst(at, most).map(describe),
    };
  }

  waiting(): Posting[] {
    return this.slots.flatMap((slot) =>
      slot.type ? [this.events.posting(slot.type, this.name, slot)] : [],
    );
  }

  /** The queue had no room for an event. */
  private miss(at: number, { routine }: EventStats, { causeAt }: Origin): void {
    routine.deadline?.lose("queue", causeAt, at, this.order.oldest?.causeAt);
  }

  private slotAt(index: number): Slot {
    const slots = this.slots;
    while (slots.length <= index) slots.push(new Slot(slots.length));
    return slots[index] as Slot;
  }

  private passOverOthers(at: number, taken: Slot): void {
    for (const queue of this.all) {
      if (queue === this) queue.starvation.forget();
      else queue.starvation.passOver(at, taken);
    }
  }

  private vacate(at: number, slot: Slot, fate: Fate): void {
    const type = slot.type as EventStats;
    slot.type = undefined;
    slot.priority = 0;
    this.order.remove(slot);
    this.counts.depth--;
    if (this.context.observer === undefined) return;
    this.events.tell(at, type, this.name, slot, fate);
    this.tellDepth(at);
  }

  private tellPost(type: EventStats, origin: Origin, priority: number, replaces: number | null) {
    const event = this.events.posting(type, this.name, origin);
    this.context.observer?.({
      kind: "posted",
      atMs: event.postedMs,
      event,
      priority: this.order.discipline === "priority" ? priority : null,
      replaces,
    });
  }

  private tellDepth(at: number): void {
    const { observer, ms } = this.context;
    const depth = this.counts.capacity > 0 ? this.counts.depth : 0;
    observer?.({ kind: "depth", atMs: ms(at), queue: this.name, depth });
  }
}

/** Every queue that firmware has declared. One of the same name in a later boot is the same. */
export class Queues {
  readonly all: QueueStats[] = [];
  private readonly byName: (QueueStats | undefined)[] = [];

  constructor(
    private readonly context: Context,
    private readonly events: Events,
    private readonly activity: Activity,
  ) {}

  declare(at: number, name: number, capacity: number): void {
    while (this.byName.length <= name) this.byName.push(undefined);
    if (!this.byName[name]) {
      const { context, events, activity } = this;
      const queue = new QueueStats(context.names[name] ?? "", context, events, activity, this.all);
      this.byName[name] = queue;
      this.all.push(queue);
    }
    this.named(name).counts.capacity = capacity;
    this.named(name).tellRules(at, { capacity });
  }

  named(name: number): QueueStats {
    return this.byName[name] as QueueStats;
  }

  report(): Record<string, QueueReport> {
    return Object.fromEntries(this.all.map(({ name, counts }) => [name, { ...counts }]));
  }
}
