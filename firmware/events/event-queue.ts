import type { Hal, Line, QueueTrace } from "../../hal/hal.js";
import type { EventSink, Posting } from "./handlers.js";
import {
  type AnyEvents,
  checkQueueOptions,
  type EventType,
  type QueueOptions,
} from "./queue-options.js";
import { agedPriority, leavingOrder } from "./queue-order.js";
import { type Cell, Ring } from "./ring.js";

export type QueuedEvent<Events = AnyEvents> = {
  [Type in EventType<Events>]: { type: Type; data: Events[Type] };
}[EventType<Events>];

/**
 * What an operation costs, in statements. It pays first, and an interrupt can land then. What
 * follows takes no time, so nothing can come between its steps: it is a critical section.
 */
const OPERATION_COST = 4;

/** A fixed ring of events between the ISRs that post them and the loop that takes them. */
export class EventQueue<Events = AnyEvents> implements EventSink<Events> {
  readonly #hal: Hal;
  readonly #trace: QueueTrace;
  readonly #ring: Ring;
  readonly #capacity: number;
  readonly #dropsOldest: boolean;
  readonly #source: Line | undefined;
  readonly #priorities: Map<string, number | undefined> | undefined;
  readonly #agingMs: number | undefined;
  readonly #maxUrgentInARow: number;
  readonly #coalesced: Set<string> | undefined;
  #urgentInARow = 0;
  #sourceHeld = false;
  #dropped = 0;
  #rejected = 0;
  #peakDepth = 0;

  constructor(hal: Hal, options: QueueOptions<NoInfer<Events>> = {}) {
    checkQueueOptions(hal, options);
    const { name = "events", capacity = 8, priorities, coalesce } = options;
    this.#hal = hal;
    this.#trace = hal.trace.queue(name, capacity);
    // With capacity 0, the one cell is the hand-over from an ISR to a loop that is ready.
    this.#ring = new Ring(Math.max(capacity, 1));
    this.#capacity = capacity;
    this.#dropsOldest = options.overflow === "drop-oldest";
    this.#source = options.source;
    this.#priorities = priorities && new Map(Object.entries(priorities));
    this.#agingMs = options.agingMs;
    this.#maxUrgentInARow = options.maxUrgentInARow ?? Number.POSITIVE_INFINITY;
    this.#coalesced = coalesce && new Set(coalesce);
    if (priorities) this.#trace.fairness(options.agingMs, options.maxUrgentInARow);
  }

  /** How many events wait. */
  get depth(): number {
    return this.#ring.count;
  }

  /** The most that have waited at once. */
  get peakDepth(): number {
    return this.#peakDepth;
  }

  /** Events that were accepted, and later discarded to make room. */
  get dropped(): number {
    return this.#dropped;
  }

  /** Events that were refused. */
  get rejected(): number {
    return this.#rejected;
  }

  /** The waiting events, in the order in which they would leave if they were all taken now. */
  get waiting(): QueuedEvent<Events>[] {
    const ring = this.#ring;
    const cells = Array.from({ length: ring.count }, (_, position) => ring.at(position));
    if (!this.#priorities) return cells.map(asEvent<Events>);
    const urgency = (cell: Cell): number => this.#urgency(cell);
    const ordered = leavingOrder(cells, urgency, this.#maxUrgentInARow, this.#urgentInARow);
    return ordered.map(asEvent<Events>);
  }

  /** Returns false if the event was refused. Safe from any ISR. */
  post<Type extends EventType<Events>>(...event: Posting<Events, Type>): boolean;
  post(type: string, data?: unknown): boolean {
    const ring = this.#ring;
    this.#hal.trace.charge(OPERATION_COST);
    if (this.#capacity === 0) return this.#handOver(type, data);
    if (this.#coalesced?.has(type) && this.#merge(type, data)) return true;
    const priority = this.#priorities?.get(type) ?? 0;
    if (ring.count === this.#capacity && !this.#makeRoom(priority)) return this.#reject(type, data);
    this.#store(type, data, priority);
    if (ring.count > this.#peakDepth) this.#peakDepth = ring.count;
    if (this.#source) this.#throttle(this.#source);
    return true;
  }

  /** Removes the next event and returns it, if one waits. */
  take(): QueuedEvent<Events> | undefined {
    const cell = this.takeCell();
    return cell && asEvent(cell);
  }

  /** Removes every waiting event of that type, and returns how many there were. */
  cancel(type: EventType<Events>): number {
    const ring = this.#ring;
    this.#hal.trace.charge(OPERATION_COST);
    const cancelled = ring.removeAll(type);
    for (const { slot } of cancelled) this.#trace.cancelled(slot);
    if (this.#source) this.#throttle(this.#source);
    return cancelled.length;
  }

  /** @internal `take` without the allocation. The cell is good until time next passes. */
  takeCell(): Cell | undefined {
    const ring = this.#ring;
    this.#hal.trace.charge(OPERATION_COST);
    if (this.#capacity === 0) this.#expireHandOver();
    if (ring.count === 0) return undefined;
    const position = this.#priorities ? this.#next() : 0;
    this.#urgentInARow = position === 0 ? 0 : this.#urgentInARow + 1;
    const cell = ring.remove(position);
    this.#trace.taken(cell.slot);
    if (!this.#source) return cell;
    // The source's ISR may run as soon as it is enabled, and fill this very cell.
    const copy = { ...cell };
    this.#throttle(this.#source);
    return copy;
  }

  #store(type: string, data: unknown, priority: number): void {
    const cell = this.#ring.append();
    cell.type = type;
    cell.data = data;
    cell.priority = priority;
    cell.site = this.#hal.trace.callSite();
    if (this.#agingMs || this.#capacity === 0) cell.postedAt = this.#hal.trace.now();
    if (this.#priorities) this.#trace.priority(cell.slot, priority);
    this.#trace.posted(cell.slot, type, data);
  }

  #reject(type: string, data: unknown): false {
    this.#rejected++;
    this.#trace.rejected(type, data);
    return false;
  }

  #merge(type: string, data: unknown): boolean {
    const ring = this.#ring;
    const newest = ring.count > 0 ? ring.at(ring.count - 1) : undefined;
    if (newest?.type !== type) return false;
    newest.data = data;
    this.#trace.coalesced(newest.slot, data);
    return true;
  }

  /** The new event is then stored in the dropped one's slot, so that the trace has one record. */
  #makeRoom(priority: number): boolean {
    if (!this.#dropsOldest) return false;
    const ring = this.#ring;
    let victim = 0;
    if (this.#priorities) {
      for (let position = 1; position < ring.count; position++) {
        if (this.#urgency(ring.at(position)) < this.#urgency(ring.at(victim))) victim = position;
      }
      if (this.#urgency(ring.at(victim)) > priority) return false;
    }
    ring.remove(victim);
    this.#dropped++;
    return true;
  }

  /** The position of the event that goes next: the oldest of the most urgent. */
  #next(): number {
    const ring = this.#ring;
    if (this.#urgentInARow >= this.#maxUrgentInARow) return 0;
    let next = 0;
    let highest = Number.NEGATIVE_INFINITY;
    for (let position = 0; position < ring.count; position++) {
      const urgency = this.#urgency(ring.at(position));
      if (urgency <= highest) continue;
      highest = urgency;
      next = position;
    }
    return next;
  }

  #urgency({ priority, postedAt }: Cell): number {
    if (!this.#agingMs) return priority;
    return agedPriority(priority, this.#hal.trace.now() - postedAt, this.#agingMs);
  }

  #handOver(type: string, data: unknown): boolean {
    this.#expireHandOver();
    if (this.#ring.count > 0 || this.#hal.trace.mainIsBusy()) return this.#reject(type, data);
    this.#store(type, data, 0);
    return true;
  }

  /** A handler that seemed to be finishing can go on with more work, and leave the event lying. */
  #expireHandOver(): void {
    const { now, instantMs } = this.#hal.trace;
    if (this.#ring.count === 0 || now() - this.#ring.at(0).postedAt <= instantMs) return;
    this.#rejected++;
    this.#trace.turnedAway(this.#ring.remove(0).slot);
  }

  /** An ISR cannot wait for room, so it is kept from running until there is some. */
  #throttle(source: Line): void {
    const full = this.#ring.count === this.#capacity;
    if (full === this.#sourceHeld) return;
    this.#sourceHeld = full;
    const irq = this.#hal.irq;
    irq.critical(() => (this.#sourceHeld ? irq.disable(source) : irq.enable(source)));
  }
}

function asEvent<Events>({ type, data }: Cell): QueuedEvent<Events> {
  return { type, data } as QueuedEvent<Events>;
}
