import type { Hal } from "../hal/hal.js";
import type { EventQueue } from "./event-queue.js";
import { dispatch, type Handlers } from "./handlers.js";
import { checkOptions, POSITIVE_MS } from "./queue-options.js";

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
  const event = queue.takeCell();
  if (event === undefined) return false;
  dispatch(hal, handlers, event.type, event.data, options?.budgetMs);
  return true;
}

/** The event loop. It feeds the watchdog between handlers, and sleeps when there is no work. */
export function runLoop<Events>(
  hal: Hal,
  queue: EventQueue<Events>,
  handlers: Handlers<NoInfer<Events>>,
  options: LoopOptions = {},
): never {
  checkOptions(hal, "runLoop", options, { budgetMs: POSITIVE_MS });
  for (const type of Object.keys(handlers)) hal.trace.event(type);
  const sleepIfIdle = (): void => {
    if (queue.depth === 0) hal.sleep();
  };

  while (true) {
    hal.watchdog.feed();
    if (runOnce(hal, queue, handlers, options)) continue;
    // Masked, or an ISR could post between the check and the sleep.
    hal.irq.critical(sleepIfIdle);
  }
}
