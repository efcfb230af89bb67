import type { Hal } from "../../hal/hal.js";
import { checkArgument, checkHal, HANDLERS } from "../arguments.js";
import { dispatch, type EventSink, type Handlers, type Posting } from "./handlers.js";
import type { AnyEvents, EventType } from "./queue-options.js";

/**
 * Dispatch with no queue, for contrast: `post` runs the handler at once, inside whatever
 * posted it. From an ISR that makes the ISR heavy, and from a handler two handlers are active at once.
 */
export class DirectCalls<Events = AnyEvents> implements EventSink<Events> {
  readonly #hal: Hal;
  readonly #handlers: object;

  constructor(hal: Hal, handlers: Handlers<NoInfer<Events>>) {
    checkHal(hal, "DirectCalls");
    checkArgument(hal, "DirectCalls: handlers", handlers, HANDLERS);
    this.#hal = hal;
    this.#handlers = handlers;
    for (const type of Object.keys(handlers)) hal.trace.event(type);
  }

  /** Returns true, once the handler has finished. */
  post<Type extends EventType<Events>>(...event: Posting<Events, Type>): boolean;
  post(type: string, data?: unknown): boolean {
    this.#hal.trace.charge(1);
    dispatch(this.#hal, this.#handlers, { type, data, site: this.#hal.trace.callSite() });
    return true;
  }
}
