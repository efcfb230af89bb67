import type { Hal, TimerLine } from "../../hal/hal.js";
import {
  CALLBACK,
  checkArgument,
  checkOptions,
  DURATION,
  TIMER_ID,
  TIMER_LINE,
  wholeNumber,
} from "../arguments.js";
import { Alarms } from "./alarms.js";
import { startInBackground } from "./background.js";
import { type Callback, NodeTimers } from "./node-timers.js";
import { ReadyList } from "./ready-list.js";

export interface NodeLoopOptions {
  /** How many callbacks it can hold in all. One more is a fault. Default 10,000. */
  capacity?: number;
  /** The hardware timer that it takes over. Default "timer3". */
  timer?: TimerLine;
}

/** Arguments after the callback are handed to it, as in Node. */
type Defer<Result> = <Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  ...args: Args
) => Result;

type SetTimer = <Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  ms?: number,
  ...args: Args
) => number;

type Queue = ReadyList<Callback>;

/** In statements: what scheduling, clearing or starting a callback costs, and each turn. */
const OPERATION_COST = 4;

/**
 * Node's event loop: a queue for each phase, visited in a fixed round, and two more that are
 * emptied after every callback. Its methods are safe from any ISR, and need no `this`.
 */
export class NodeLoop {
  readonly #hal: Hal;
  readonly #capacity: number;
  readonly #queues: Record<
    "timers" | "poll" | "check" | "close" | "nextTick" | "microtasks",
    Queue
  >;
  readonly #timers: NodeTimers;
  readonly #immediates = new Map<number | undefined, Callback>();
  #ioInProgress = 0;
  #lastId = 0;
  /** For the trace: rises with each close callback, and falls below them all at each close phase. */
  #closePriority = 0;
  #running = false;

  constructor(hal: Hal, options: NodeLoopOptions = {}) {
    checkOptions(hal, "NodeLoop", options, {
      capacity: wholeNumber(1, 100_000),
      timer: TIMER_LINE,
    });
    const { capacity = 10_000, timer } = options;
    const queue = (name: string): Queue => new ReadyList(hal, name, capacity, "order");
    this.#hal = hal;
    this.#capacity = capacity;
    this.#queues = {
      timers: queue("timers"),
      poll: queue("poll"),
      check: queue("check"),
      close: queue("close"),
      nextTick: queue("nextTick"),
      microtasks: queue("microtasks"),
    };
    this.#timers = new NodeTimers(hal, new Alarms(hal, timer), this.#queues.timers);
    hal.trace.phase("main");
    hal.trace.calls(true);
  }

  /** Runs in a timers phase, once `ms` have passed: whole ones, and at least 1. */
  readonly setTimeout: SetTimer = (callback, ms = 0, ...args) => {
    checkArgument(this.#hal, "NodeLoop.setTimeout: ms", ms, DURATION);
    return this.#setTimer(this.#admit("setTimeout", "timeout", callback, args), ms);
  };

  /** Each period counts from the start of the last run, so a late run delays all that follow. */
  readonly setInterval: SetTimer = (callback, ms = 0, ...args) => {
    checkArgument(this.#hal, "NodeLoop.setInterval: ms", ms, DURATION);
    return this.#setTimer(this.#admit("setInterval", "interval", callback, args), ms);
  };

  /** Runs in the next check phase to begin. */
  readonly setImmediate: Defer<number> = (callback, ...args) => {
    const { type, data, run } = this.#admit("setImmediate", "immediate", callback, args);
    const id = ++this.#lastId;
    const immediate = { type, data, run: () => this.#immediates.delete(id) && run() };
    this.#immediates.set(id, immediate);
    this.#queues.check.add(immediate);
    return id;
  };

  readonly clearTimeout = (id: number | undefined): void => {
    this.#payToClear("clearTimeout", id);
    this.#timers.clear(id);
  };

  readonly clearInterval = (id: number | undefined): void => {
    this.#payToClear("clearInterval", id);
    this.#timers.clear(id);
  };

  readonly clearImmediate = (id: number | undefined): void => {
    this.#payToClear("clearImmediate", id);
    const immediate = this.#immediates.get(id);
    if (immediate && this.#queues.check.cancel(immediate)) this.#immediates.delete(id);
  };

  /** Runs as soon as the running callback has returned, before anything else. */
  readonly nextTick: Defer<void> = (callback, ...args) => {
    this.#queues.nextTick.add(this.#admit("nextTick", "nextTick", callback, args));
  };

  /** Runs after the running callback and its `nextTick`s, as a promise's `then` would. */
  readonly queueMicrotask = (callback: () => unknown): void => {
    this.#queues.microtasks.add(this.#admit("queueMicrotask", "microtask", callback, []));
  };

  /** Starts I/O that takes `ms` off the CPU. The callback runs in a poll phase after that. */
  readonly io = (ms: number, callback: () => unknown): void => {
    checkArgument(this.#hal, "NodeLoop.io: ms", ms, DURATION);
    const completion = this.#admit("io", "io", callback, []);
    this.#ioInProgress++;
    this.#queues.poll.schedule(completion, ms);
    startInBackground(this.#hal, ms, () => {
      this.#ioInProgress--;
      this.#queues.poll.add(completion);
    });
  };

  /** Closes a handle, such as a socket. The callback runs in the next close phase to begin. */
  readonly close = (callback: () => unknown): void => {
    this.#queues.close.add(this.#admit("close", "close", callback, []), ++this.#closePriority);
  };

  /** Goes round the phases, and returns when no callback is left to wait for. */
  readonly run = (): void => {
    if (this.#running) this.#hal.fault("NodeLoop.run: it is already running.");
    this.#running = true;
    try {
      this.#drain();
      while (this.#held > 0) this.#turn();
    } finally {
      this.#running = false;
    }
    this.#hal.trace.phase("main");
  };

  #turn(): void {
    const { trace, irq, watchdog } = this.#hal;
    const { timers, poll, check, close } = this.#queues;
    watchdog.feed();
    trace.charge(OPERATION_COST);

    trace.phase("timers");
    this.#timers.runDue((timer) => this.#call(timers, timer), this.#finishCallback);

    // Node keeps these two for itself: some deferred system errors, and its housekeeping.
    trace.phase("pending callbacks");
    trace.phase("idle/prepare");

    trace.phase("poll");
    // Masked, or an ISR could make a callback ready between the check and the sleep.
    irq.critical(this.#sleepIfIdle);
    this.#drain();
    this.#runPhase(poll, poll.snapshot());

    trace.phase("check");
    this.#runPhase(check, check.snapshot());

    trace.phase("close");
    // libuv keeps closing handles on a stack, so the last to be closed is told first.
    this.#closePriority -= 2 * this.#capacity;
    this.#runPhase(close, close.snapshot().reverse());
  }

  /** How many callbacks are still to run, ready or not. */
  get #held(): number {
    return this.#readyCount - this.#queues.timers.size + this.#timers.count + this.#ioInProgress;
  }

  get #readyCount(): number {
    const { timers, poll, check, close, nextTick, microtasks } = this.#queues;
    return timers.size + poll.size + check.size + close.size + nextTick.size + microtasks.size;
  }

  readonly #sleepIfIdle = (): void => {
    if (this.#readyCount === 0 && this.#held > 0) this.#hal.sleep();
  };

  /** What these callbacks add to their own queue waits for the next turn. */
  #runPhase(queue: Queue, callbacks: Callback[]): void {
    for (const callback of callbacks) {
      this.#call(queue, callback);
      this.#finishCallback();
    }
  }

  readonly #finishCallback = (): void => {
    this.#drain();
    this.#hal.watchdog.feed();
  };

  /** Ticks that keep adding ticks never let this end: they starve the loop, and the watchdog. */
  #drain(): void {
    const { nextTick, microtasks } = this.#queues;
    while (nextTick.size + microtasks.size > 0) {
      for (const queue of [nextTick, microtasks]) {
        while (queue.size > 0) for (const callback of queue.snapshot()) this.#call(queue, callback);
      }
    }
  }

  #call(queue: Queue, callback: Callback): void {
    this.#hal.trace.charge(OPERATION_COST);
    // It is gone if something has cleared it since the phase began.
    if (queue.take(callback)) this.#hal.trace.handle(callback.type, callback.run);
  }

  /** Checks a new callback, pays for it, and makes sure that there is room. */
  #admit<Args extends unknown[]>(
    method: string,
    type: string,
    callback: (...args: Args) => unknown,
    args: Args,
  ): Callback {
    const hal = this.#hal;
    checkArgument(hal, `NodeLoop.${method}: callback`, callback, CALLBACK);
    hal.trace.charge(OPERATION_COST);
    if (this.#held >= this.#capacity) {
      hal.fault(`NodeLoop.${method}: ${this.#capacity} callbacks already wait, its capacity.`);
    }
    // The trace shows the first argument, which tells one callback from another of its type.
    return { type, data: args[0], run: () => callback(...args) };
  }

  #setTimer(callback: Callback, ms: number): number {
    const id = ++this.#lastId;
    this.#timers.set(id, callback, ms);
    return id;
  }

  #payToClear(method: string, id: unknown): void {
    checkArgument(this.#hal, `NodeLoop.${method}: id`, id, TIMER_ID);
    this.#hal.trace.charge(OPERATION_COST);
  }
}
