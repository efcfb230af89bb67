import type { Hal } from "../../hal/hal.js";
import { BackPressure } from "./back-pressure.js";
import { Fifo } from "./fifo.js";
import { HandOver } from "./hand-over.js";
import type { EventSink, Posted, Posting } from "./handlers.js";
import { PriorityBuffer } from "./priority-buffer.js";
import { QueueLog } from "./queue-log.js";
import {
  type AnyEvents,
  checkQueueOptions,
  type EventType,
  type QueueOptions,
} from "./queue-options.js";

export type QueuedEvent<Events = AnyEvents> = {
  [Type in EventType<Events>]: { type: Type; data: Events[Type] };
}[EventType<Events>];

/** What an operation costs in the simulator, in statements. A real board needs no `charge`. */
const OPERATION_COST = 4;

/**
 * A fixed ring of events between the ISRs that post them and the loop that takes them. Every use
 * of the ring is a critical section. `restore` puts the mask back as it was, so a caller that has
 * masked interrupts keeps them masked.
 */
export class EventQueue<Events = AnyEvents> implements EventSink<Events> {
  readonly #hal: Hal;
  readonly #log: QueueLog;
  readonly #buffer: Fifo;
  readonly #coalesced: Set<string> | undefined;
  readonly #backPressure: BackPressure | undefined;

  constructor(hal: Hal, options: QueueOptions<NoInfer<Events>> = {}) {
    checkQueueOptions(hal, options);
    const { name = "events", capacity = 8, priorities, coalesce, source } = options;
    const log = new QueueLog(hal, name, capacity);
    if (priorities) log.trace.fairness(options.agingMs, options.maxUrgentInARow);
    this.#hal = hal;
    this.#log = log;
    if (capacity === 0) this.#buffer = new HandOver(hal, log);
    else if (priorities) this.#buffer = new PriorityBuffer(hal, capacity, options, log);
    else this.#buffer = new Fifo(capacity, options.overflow === "drop-oldest", log);
    this.#coalesced = capacity > 0 && coalesce ? new Set(coalesce) : undefined;
    this.#backPressure = source && new BackPressure(hal.irq, source, this.#buffer.ring);
  }

  /** Returns false if the event was refused. Safe from any ISR. */
  post<Type extends EventType<Events>>(...event: Posting<Events, Type>): boolean;
  post(type: string, data?: unknown): boolean {
    const { irq, trace } = this.#hal;
    trace.charge(OPERATION_COST);
    // Masked, or an ISR could post between the check for room and the store.
    const wasMasked = irq.save();
    const accepted = this.#merge(type, data) || this.#buffer.push(type, data);
    irq.restore(wasMasked);
    this.#backPressure?.update();
    return accepted;
  }

  /** Removes the next event and returns it, if one waits. */
  take(): QueuedEvent<Events> | undefined {
    const event = this.takePosted();
    return event && asEvent(event);
  }

  /** @internal `take`, with the statement that posted the event. */
  takePosted(): Posted | undefined {
    const { irq, trace } = this.#hal;
    trace.charge(OPERATION_COST);
    if (this.depth === 0) return undefined;
    // Copied while masked, because the next post may fill this very cell.
    const wasMasked = irq.save();
    const cell = this.#buffer.pop();
    const event =
      cell === undefined ? undefined : { type: cell.type, data: cell.data, site: cell.site };
    if (cell !== undefined) this.#log.trace.taken(cell.slot);
    irq.restore(wasMasked);
    this.#backPressure?.update();
    return event;
  }

  /** Removes every waiting event of that type, and returns how many there were. */
  cancel(type: EventType<Events>): number {
    const { irq, trace } = this.#hal;
    trace.charge(OPERATION_COST);
    const wasMasked = irq.save();
    const cancelled = this.#buffer.ring.removeAll(type);
    for (const { slot } of cancelled) this.#log.trace.cancelled(slot);
    irq.restore(wasMasked);
    this.#backPressure?.update();
    return cancelled.length;
  }

  /** The waiting events, in the order in which they would leave if they were all taken now. */
  get waiting(): QueuedEvent<Events>[] {
    const wasMasked = this.#hal.irq.save();
    const events = this.#buffer.list().map(asEvent<Events>);
    this.#hal.irq.restore(wasMasked);
    return events;
  }

  /** How many events wait. */
  get depth(): number {
    return this.#buffer.ring.count;
  }

  /** The most that have waited at once. */
  get peakDepth(): number {
    return this.#log.peakDepth;
  }

  /** Events that were accepted, and later discarded to make room. */
  get dropped(): number {
    return this.#log.dropped;
  }

  /** Events that were refused. */
  get rejected(): number {
    return this.#log.rejected;
  }

  /** Coalescing: the newest event takes the new data, if it is of the same type. */
  #merge(type: string, data: unknown): boolean {
    const { ring } = this.#buffer;
    if (!this.#coalesced?.has(type) || ring.count === 0) return false;
    const newest = ring.at(ring.count - 1);
    if (newest.type !== type) return false;
    newest.data = data;
    this.#log.trace.coalesced(newest.slot, data);
    return true;
  }
}

function asEvent<Events>({ type, data }: Posted): QueuedEvent<Events> {
  return { type, data } as QueuedEvent<Events>;
}
