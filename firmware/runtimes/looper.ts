import type { Hal, TimerLine } from "../../hal/hal.js";
import {
  checkArgument,
  checkOptions,
  DURATION,
  type Rule,
  TIMER_LINE,
  wholeNumber,
} from "../arguments.js";
import { DueList } from "../events/due-list.js";
import { dispatch, type Handlers, type Posted, type Posting } from "../events/handlers.js";
import type { AnyEvents, EventType } from "../events/queue-options.js";
import { type Alarm, Alarms } from "./alarms.js";
import { startInBackground } from "./background.js";
import { Display } from "./display.js";
import { ReadyList } from "./ready-list.js";

export interface LooperOptions {
  /** The display's refresh rate. Default 60. */
  vsyncHz?: 60 | 90 | 120;
  /** The CPU time that drawing one frame takes. Default 0. */
  drawMs?: number;
  /** How many messages it can hold, delayed ones included. Default 10,000. */
  capacity?: number;
  /** The hardware timer that it takes over. Default "timer3". */
  timer?: TimerLine;
}

type Runnable = () => unknown;

/** Takes a function to run, or an event for the handlers. Returns false if there is no room. */
interface Post<Events> {
  (runnable: Runnable): boolean;
  <Type extends EventType<Events>>(...event: Posting<Events, Type>): boolean;
}

/** As `post`, with a time as the second argument. */
interface PostLater<Events> {
  (runnable: Runnable, ms: number): boolean;
  <Type extends EventType<Events>>(
    type: Type,
    ms: number,
    ...data: undefined extends Events[Type] ? [data?: Events[Type]] : [data: Events[Type]]
  ): boolean;
}

type What = string | Runnable;

interface Message extends Posted {
  readonly what: What;
  /** Its delivery time. */
  dueAt: number;
  /** Fires at the delivery time of a delayed message. */
  delay?: Alarm;
  /** Fires when input has gone unanswered for too long. */
  deadline?: Alarm;
}

/** In statements: what posting, removing or taking a message costs. */
const OPERATION_COST = 4;
const NOT_RESPONDING_MS = 5000;

const WHAT: Rule = [
  (value) => typeof value === "function" || (typeof value === "string" && value !== ""),
  "a function or an event type",
];

/**
 * The main loop of an Android app. It has no priorities: messages run in order of delivery time.
 * Its methods are safe from any ISR, and need no `this`.
 */
export class Looper<Events = AnyEvents> {
  /** The time between two frames. A handler that takes longer counts as an overrun. */
  readonly frameBudgetMs: number;
  readonly #hal: Hal;
  readonly #capacity: number;
  readonly #alarms: Alarms;
  readonly #display: Display;
  readonly #messages = new DueList<Message>();
  /** Those of the messages whose time has come. */
  readonly #ready: ReadyList<Message>;
  #inBackground = 0;
  #frontOfQueue = 0;
  #responding = true;
  #looping = false;

  constructor(hal: Hal, options: LooperOptions = {}) {
    checkOptions(hal, "Looper", options, {
      vsyncHz: [(value) => value === 60 || value === 90 || value === 120, "60, 90 or 120"],
      drawMs: DURATION,
      capacity: wholeNumber(1, 100_000),
      timer: TIMER_LINE,
    });
    const { vsyncHz = 60, drawMs = 0, capacity = 10_000, timer } = options;
    this.frameBudgetMs = 1000 / vsyncHz;
    this.#hal = hal;
    this.#capacity = capacity;
    this.#ready = new ReadyList(hal, "messages", capacity, "time");
    this.#alarms = new Alarms(hal, timer);
    this.#display = new Display(hal, this.#alarms, vsyncHz, drawMs);
  }

  /** Goes behind every message that is already due. */
  readonly post: Post<Events> = (what: What, data?: unknown) => {
    const message = this.#obtain("post", what, data);
    if (message) this.#deliver(message);
    return message !== undefined;
  };

  /** Returns at once. The message runs no sooner than `ms` from now, and later if the loop is busy. */
  readonly postDelayed: PostLater<Events> = (what: What, ms: number, data?: unknown) => {
    checkArgument(this.#hal, "Looper.postDelayed: ms", ms, DURATION);
    const message = this.#obtain("postDelayed", what, data);
    if (!message) return false;
    message.dueAt += ms;
    message.delay = { dueAt: message.dueAt, fire: () => this.#makeReady(message) };
    this.#messages.add(message);
    if (ms === 0) message.delay.fire();
    else {
      this.#ready.schedule(message, ms);
      this.#alarms.set(message.delay);
    }
    return true;
  };

  /** Goes ahead of every message, even those put at the front before. */
  readonly postAtFrontOfQueue: Post<Events> = (what: What, data?: unknown) => {
    const message = this.#obtain("postAtFrontOfQueue", what, data);
    if (!message) return false;
    message.dueAt = --this.#frontOfQueue; // Before the chip booted, and earlier each time.
    this.#deliver(message);
    return true;
  };

  /** `post` for what the user did. Unless it is handled within 5 s, the app is "not responding". */
  readonly postInput: Post<Events> = (what: What, data?: unknown) => {
    const message = this.#obtain("postInput", what, data);
    if (!message) return false;
    message.deadline = { dueAt: message.dueAt + NOT_RESPONDING_MS, fire: this.#reportFreeze };
    this.#deliver(message);
    this.#alarms.set(message.deadline);
    return true;
  };

  /** Has the worker do `ms` of work, as another thread would, and posts the message when it ends. */
  readonly postAfterWork: PostLater<Events> = (what: What, ms: number, data?: unknown) => {
    checkArgument(this.#hal, "Looper.postAfterWork: ms", ms, DURATION);
    const message = this.#obtain("postAfterWork", what, data);
    if (!message) return false;
    this.#inBackground++;
    this.#ready.schedule(message, ms);
    startInBackground(this.#hal, ms, () => {
      this.#inBackground--;
      message.dueAt = this.#hal.trace.now();
      this.#deliver(message);
    });
    return true;
  };

  /** Removes every message of that type or function, delayed ones too. Returns how many. */
  readonly removeMessages = (what: EventType<Events> | Runnable): number => {
    checkArgument(this.#hal, "Looper.removeMessages: what", what, WHAT);
    this.#hal.trace.charge(OPERATION_COST);
    // Masked, or the alarm of one message could fire while that of another is being cancelled.
    return this.#hal.irq.critical(() => {
      const removed = this.#messages.entries.filter((message) => message.what === what);
      for (const message of removed) {
        this.#messages.remove(message);
        this.#ready.cancel(message);
        if (message.delay) this.#alarms.cancel(message.delay);
        if (message.deadline) this.#answer(message.deadline);
      }
      return removed.length;
    });
  };

  /** Runs messages and draws frames forever. It feeds the watchdog between them, or sleeps. */
  readonly loop = (handlers?: Handlers<Events>): never => {
    const hal = this.#hal;
    const table: object = handlers ?? {};
    if (this.#looping) hal.fault("Looper.loop: it is already running. Post a message instead.");
    this.#looping = true;
    for (const type of Object.keys(table)) hal.trace.event(type);
    this.#display.start();

    while (true) {
      hal.watchdog.feed();
      hal.trace.charge(OPERATION_COST);
      const message = this.#nextDue();
      if (this.#display.drawsBefore(message)) this.#display.draw();
      else if (message) this.#run(message, table);
      // Masked, or an ISR could post between the check and the sleep.
      else hal.irq.critical(this.#sleepIfIdle);
    }
  };

  readonly #sleepIfIdle = (): void => {
    if (!this.#nextDue() && !this.#display.wantsFrame) this.#hal.sleep();
  };

  /** One freeze is reported once, however much input it keeps waiting. */
  readonly #reportFreeze = (): void => {
    if (this.#responding) this.#hal.trace.notResponding();
    this.#responding = false;
  };

  #nextDue(): Message | undefined {
    const first = this.#messages.first;
    return first && this.#ready.has(first) ? first : undefined;
  }

  #run(message: Message, handlers: object): void {
    const { what, type, deadline } = message;
    this.#messages.remove(message);
    this.#ready.take(message);
    if (typeof what === "string") dispatch(this.#hal, handlers, message, this.frameBudgetMs);
    else this.#hal.trace.handle(type, what, undefined, this.frameBudgetMs);
    if (deadline) this.#answer(deadline);
  }

  #answer(deadline: Alarm): void {
    this.#alarms.cancel(deadline);
    this.#responding = true;
  }

  /** Pays for a post and makes its message, due now. Undefined if there is no room for it. */
  #obtain(method: string, what: What, data: unknown): Message | undefined {
    checkArgument(this.#hal, `Looper.${method}: what`, what, WHAT);
    const trace = this.#hal.trace;
    trace.charge(OPERATION_COST);
    const type = typeof what === "string" ? what : what.name || "runnable";
    const message = { what, type, data, dueAt: trace.now(), site: trace.callSite() };
    if (this.#messages.entries.length + this.#inBackground < this.#capacity) return message;
    this.#ready.reject(message);
    return undefined;
  }

  #deliver(message: Message): void {
    this.#messages.add(message);
    this.#makeReady(message);
  }

  #makeReady(message: Message): void {
    this.#ready.add(message, -message.dueAt); // The earliest delivery time leaves first.
  }
}
