import type { Hal } from "../../hal/hal.js";
import { DueList } from "../events/due-list.js";
import type { Alarm, Alarms } from "./alarms.js";
import type { Job, ReadyList } from "./ready-list.js";

export interface Callback extends Job {
  readonly run: () => unknown;
}

interface Timer extends Callback, Alarm {
  readonly id: number;
  readonly ms: number;
  dueAt: number;
}

interface TimerList {
  readonly ms: number;
  /** When to look at the list next. Clearing its first timer leaves this as it was. */
  dueAt: number;
  /** A priority for the trace. The list that is due first has the largest. */
  priority: number;
  readonly timers: Timer[];
}

const LONGEST_DELAY_MS = 2 ** 31 - 1;
/** Less than one clock cycle, in milliseconds. */
const TIE_BREAK = 5e-7;

/**
 * Timeouts and intervals, kept as Node keeps them: one list for each duration. A new timer is
 * always the last of its list to fall due, so no list needs sorting. The price is that a late loop
 * runs all that is due in one list before it turns to the next.
 */
export class NodeTimers {
  readonly #hal: Hal;
  readonly #alarms: Alarms;
  readonly #ready: ReadyList<Callback>;
  readonly #lists = new Map<number, TimerList>();
  readonly #dueList = new DueList<TimerList>();
  readonly #active = new Map<number | undefined, Timer>();
  /** An alarm can fire a fraction of a cycle before the clock shows its time. */
  #rungUpTo = 0;

  constructor(hal: Hal, alarms: Alarms, ready: ReadyList<Callback>) {
    this.#hal = hal;
    this.#alarms = alarms;
    this.#ready = ready;
  }

  /** How many are set, due or not. */
  get count(): number {
    return this.#active.size;
  }

  set(id: number, callback: Callback, ms: number): void {
    const timer: Timer = {
      ...callback,
      id,
      // Node counts whole milliseconds, and takes a delay out of its range for 1.
      ms: ms >= 1 && ms <= LONGEST_DELAY_MS ? Math.trunc(ms) : 1,
      dueAt: 0,
      fire: () => {
        this.#rungUpTo = Math.max(this.#rungUpTo, timer.dueAt);
        if (this.#active.has(id)) this.#ready.add(timer, this.#lists.get(timer.ms)?.priority);
      },
    };
    this.#active.set(id, timer);
    this.#append(timer, this.#hal.trace.now());
  }

  clear(id: number | undefined): void {
    const timer = this.#active.get(id);
    if (!timer) return;
    this.#active.delete(id);
    this.#ready.cancel(timer);
    const list = this.#lists.get(timer.ms);
    const position = list?.timers.indexOf(timer) ?? -1;
    if (!list || position < 0) return; // It is clearing itself, from its own callback.
    list.timers.splice(position, 1);
    if (list.timers.length === 0) this.#requeue(list);
    // If the list keeps this timer's due time, the alarm stays set, so that the loop wakes then.
    if (list.timers.length === 0 || timer.dueAt !== list.dueAt) this.#alarms.cancel(timer);
  }

  /** The timers phase. A timer that falls due during it waits for the next turn. */
  runDue(run: (callback: Callback) => void, afterEach: () => void): void {
    const now = Math.max(this.#hal.trace.now(), this.#rungUpTo);
    const due = new Set<Callback | undefined>(this.#ready.snapshot());
    for (const list of this.#dueList.due(now)) {
      while (due.delete(list.timers[0])) {
        this.#fire(list.timers.shift() as Timer, run);
        if (due.has(list.timers[0])) afterEach();
      }
      // As in Node, the list has its new time before its last timer's ticks can clear anything.
      this.#requeue(list);
      afterEach();
    }
  }

  #fire(timer: Timer, run: (callback: Callback) => void): void {
    const startedAt = this.#hal.trace.now();
    try {
      run(timer);
    } finally {
      if (timer.type === "timeout") this.#active.delete(timer.id);
      if (this.#active.has(timer.id)) this.#append(timer, startedAt);
    }
  }

  #append(timer: Timer, from: number): void {
    const { ms } = timer;
    const list =
      this.#lists.get(ms) ?? this.#open({ ms, dueAt: from + ms, priority: 0, timers: [] });
    // An interval goes behind any timer of the same duration that its callback set.
    timer.dueAt = Math.max(from + ms, list.timers.at(-1)?.dueAt ?? 0);
    list.timers.push(timer);
    this.#ready.schedule(timer, timer.dueAt - this.#hal.trace.now());
    this.#alarms.set(timer);
  }

  #open(list: TimerList): TimerList {
    this.#lists.set(list.ms, list);
    const before = this.#dueList.add(list);
    list.priority = before?.dueAt === list.dueAt ? before.priority - TIE_BREAK : -list.dueAt;
    for (const timer of list.timers) {
      if (!this.#ready.setPriority(timer, list.priority)) break;
    }
    return list;
  }

  /** Makes the list due with its first timer, or drops it if it is empty. */
  #requeue(list: TimerList): void {
    if (this.#lists.get(list.ms) !== list) return; // A callback has cleared it away.
    this.#lists.delete(list.ms);
    this.#dueList.remove(list);
    const [next] = list.timers;
    if (!next) return;
    list.dueAt = next.dueAt;
    this.#open(list);
  }
}
