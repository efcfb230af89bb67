import type { Hal } from "../../hal/hal.js";
import { checkArgument, checkOptions, HANDLERS, POSITIVE_MS, type Rule } from "../arguments.js";
import { EventQueue } from "./event-queue.js";
import { dispatch, type Handlers } from "./handlers.js";

export interface LoopOptions {
  /** Each handler run that takes longer than this is counted as an overrun. */
  budgetMs?: number;
}

/** Runs the next event's handler to its end. Returns false if no event was waiting. */
export function runOnce<Events>(
  hal: Hal,
  queue: EventQueue<Events>,
  handlers: Handlers<NoInfer<Events>>,
  options?: LoopOptions,
): boolean {
  // A polling loop comes here millions of times, so only a call that looks wrong is checked in full.
  if (!handlers || !queue?.takePosted || (options && !options.budgetMs)) {
    checkLoop(hal, "runOnce", queue, handlers, options);
  }
  return handleNext(hal, queue, handlers, options);
}

/** The event loop. It feeds the watchdog between handlers, and sleeps when there is no work. */
export function runLoop<Events>(
  hal: Hal,
  queue: EventQueue<Events>,
  handlers: Handlers<NoInfer<Events>>,
  options?: LoopOptions,
): never {
  checkLoop(hal, "runLoop", queue, handlers, options);
  for (const type of Object.keys(handlers)) hal.trace.event(type);
  const sleepIfIdle = (): void => {
    if (queue.depth === 0) hal.sleep();
  };
  const turn = (): void => {
    hal.watchdog.feed();
    if (handleNext(hal, queue, handlers, options)) return;
    // Masked, or an ISR could post between the check and the sleep.
    hal.irq.critical(sleepIfIdle);
  };
  // For the simulator's speed only: a JIT compiles a function best if that function returns.
  const turns = (): void => {
    for (let left = 256; left > 0; left--) turn();
  };
  while (true) turns();
}

function handleNext<Events>(
  hal: Hal,
  queue: EventQueue<Events>,
  handlers: Handlers<Events>,
  options: LoopOptions | undefined,
): boolean {
  const event = queue.takePosted();
  if (event === undefined) return false;
  dispatch(hal, handlers, event, options?.budgetMs);
  return true;
}

const QUEUE: Rule = [(value) => value instanceof EventQueue, "an EventQueue"];

function checkLoop(
  hal: Hal,
  owner: string,
  queue: unknown,
  handlers: unknown,
  options: unknown = {},
): void {
  checkOptions(hal, owner, options, { budgetMs: POSITIVE_MS });
  checkArgument(hal, `${owner}: queue`, queue, QUEUE);
  checkArgument(hal, `${owner}: handlers`, handlers, HANDLERS);
}
