import type { Hal } from "../../hal/hal.js";
import {
  checkArgument,
  checkOptions,
  DURATION,
  EVENT_TYPE,
  POSITIVE_MS,
  TIMER_ID,
} from "../arguments.js";
import { DueList } from "./due-list.js";
import type { EventQueue } from "./event-queue.js";
import type { EventSink, Posted, Posting } from "./handlers.js";
import type { AnyEvents, EventType } from "./queue-options.js";

export interface SoftwareTimersOptions {
  /** The tick's period, and so how late a timer can be. Default 1. */
  tickMs?: number;
}

interface Timer extends Posted {
  readonly id: number;
  dueAt: number;
  /** 0 for a timer that expires once. */
  readonly periodMs: number;
}

/** In statements: what starting or cancelling a timer costs, and each one that expires. */
const OPERATION_COST = 4;

/** Keeps a sum such as 0.1 + 0.2 from missing the tick at 0.3. */
const ROUNDING_MS = 1e-6;

/**
 * Any number of timers on the one tick, which this takes over. A timer expires at the first tick
 * that is not before its time, and all it does then is post an event. Safe from any ISR.
 */
export class SoftwareTimers<Events = AnyEvents> {
  readonly #hal: Hal;
  readonly #events: EventSink;
  readonly #tickMs: number;
  readonly #dueList = new DueList<Timer>();
  #lastId = 0;

  // EventQueue is an EventSink too, but TypeScript infers `Events` only if it is named here.
  constructor(
    hal: Hal,
    events: EventQueue<Events> | EventSink<Events>,
    options: SoftwareTimersOptions = {},
  ) {
    checkOptions(hal, "SoftwareTimers", options, { tickMs: POSITIVE_MS });
    checkArgument(hal, "SoftwareTimers: events", events, [
      () => typeof events?.post === "function",
      "the queue to post to",
    ]);
    this.#hal = hal;
    this.#events = events as EventSink;
    this.#tickMs = options.tickMs ?? 1;
    hal.irq.attach("tick", () => this.#expireDue());
    hal.tick.start(this.#tickMs);
  }

  /** Posts the event once, `ms` from now. Returns the timer's id. */
  readonly after = <Type extends EventType<Events>>(
    ms: number,
    ...[type, data]: Posting<Events, Type>
  ): number => {
    checkArgument(this.#hal, "SoftwareTimers.after: ms", ms, DURATION);
    checkArgument(this.#hal, "SoftwareTimers.after: type", type, EVENT_TYPE);
    return this.#start(ms, 0, type, data);
  };

  /** Posts the event every `periodMs`, counted from now. Returns the timer's id. */
  readonly every = <Type extends EventType<Events>>(
    periodMs: number,
    ...[type, data]: Posting<Events, Type>
  ): number => {
    checkArgument(this.#hal, "SoftwareTimers.every: periodMs", periodMs, [
      () => Number.isFinite(periodMs) && periodMs >= this.#tickMs,
      `at least one tick (${this.#tickMs} ms)`,
    ]);
    checkArgument(this.#hal, "SoftwareTimers.every: type", type, EVENT_TYPE);
    return this.#start(periodMs, periodMs, type, data);
  };

  /** False if the timer was not running. An event that it has already posted stays posted. */
  readonly cancel = (id: number | undefined): boolean => {
    checkArgument(this.#hal, "SoftwareTimers.cancel: id", id, TIMER_ID);
    this.#hal.trace.charge(OPERATION_COST);
    const timer = this.#dueList.entries.find((each) => each.id === id);
    if (timer) this.#dueList.remove(timer);
    return timer !== undefined;
  };

  #start(ms: number, periodMs: number, type: string, data: unknown): number {
    const trace = this.#hal.trace;
    trace.charge(OPERATION_COST);
    const id = ++this.#lastId;
    this.#dueList.add({
      id,
      dueAt: trace.now() + ms,
      periodMs,
      type,
      data,
      site: trace.callSite(),
    });
    return id;
  }

  /** However many timers run, a tick on which none is due looks at the soonest alone. */
  #expireDue(): void {
    const trace = this.#hal.trace;
    const now = trace.now() + ROUNDING_MS;
    trace.charge(1);
    for (let timer = this.#dueList.takeDue(now); timer; timer = this.#dueList.takeDue(now)) {
      if (timer.periodMs > 0) {
        // Counted from when it was due, so lateness never adds up. Periods missed are skipped.
        timer.dueAt += timer.periodMs * (1 + Math.floor((now - timer.dueAt) / timer.periodMs));
        this.#dueList.add(timer);
      }
      trace.charge(OPERATION_COST);
      const { type, data, site } = timer;
      trace.fromCallSite(site, () => this.#events.post(type, data));
    }
  }
}
