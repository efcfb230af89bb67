import type { Hal } from "../hal/hal.js";
import {
  checkArgument,
  checkHal,
  checkOptions,
  HANDLERS,
  POSITIVE_MS,
  type Rule,
} from "./arguments.js";
import { EventQueue } from "./event-queue.js";
import { dispatch, type Handlers } from "./handlers.js";

export interface LoopOptions {
  /** Each handler run that takes longer than this is counted as an overrun. */
  budgetMs?: number;
}

const QUEUE: Rule = [(value) => value instanceof EventQueue, "an EventQueue"];
const OPTIONS = { budgetMs: POSITIVE_MS };

/** Runs the next event's handler to its end. Returns false if no event was waiting. */
export function runOnce<Events>(
  hal: Hal,
  queue: EventQueue<Events>,
  handlers: Handlers<NoInfer<Events>>,
  options?: LoopOptions,
): boolean {
  checkHal(hal, "runOnce");
  checkArgument(hal, "runOnce: queue", queue, QUEUE);
  checkArgument(hal, "runOnce: handlers", handlers, HANDLERS);
  if (options !== undefined) checkOptions(hal, "runOnce", options, OPTIONS);
  return handleNext(hal, queue, handlers, options?.budgetMs);
}

/** The event loop. It feeds the watchdog between handlers, and sleeps when there is no work. */
export function runLoop<Events>(
  hal: Hal,
  queue: EventQueue<Events>,
  handlers: Handlers<NoInfer<Events>>,
  options: LoopOptions = {},
): never {
  checkOptions(hal, "runLoop", options, OPTIONS);
  checkArgument(hal, "runLoop: queue", queue, QUEUE);
  checkArgument(hal, "runLoop: handlers", handlers, HANDLERS);
  for (const type of Object.keys(handlers)) hal.trace.event(type);
  const sleepIfIdle = (): void => {
    if (queue.depth === 0) hal.sleep();
  };

  while (true) {
    hal.watchdog.feed();
    if (handleNext(hal, queue, handlers, options.budgetMs)) continue;
    // Masked, or an ISR could post between the check and the sleep.
    hal.irq.critical(sleepIfIdle);
  }
}

function handleNext<Events>(
  hal: Hal,
  queue: EventQueue<Events>,
  handlers: object,
  budgetMs?: number,
): boolean {
  const event = queue.takeCell();
  if (event === undefined) return false;
  dispatch(hal, handlers, event.type, event.data, budgetMs);
  return true;
}
