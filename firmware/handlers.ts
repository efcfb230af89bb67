import type { Hal } from "../hal/hal.js";
import type { AnyEvents, EventType } from "./queue-options.js";

/** The dispatch table: one handler for each event type. */
export type Handlers<Events = AnyEvents> = {
  [Type in keyof Events]: Handler<Events[Type]>;
};

// Declared as a method so that, where events are untyped, a handler may say what data it expects.
type Handler<Data> = { handle(data: Data): unknown }["handle"];

/** The arguments of a post: the data may be left out where the event needs none. */
export type Posting<Events, Type extends EventType<Events>> = undefined extends Events[Type]
  ? [type: Type, data?: Events[Type]]
  : [type: Type, data: Events[Type]];

/** Wherever an ISR can send its events: a queue, or straight to the handlers. */
export interface EventSink<Events = AnyEvents> {
  post<Type extends EventType<Events>>(...event: Posting<Events, Type>): boolean;
}

/** Runs the handler for one event to its end. An event with no handler is a fault. */
export function dispatch(
  hal: Hal,
  handlers: object,
  type: string,
  data: unknown,
  budgetMs?: number,
): void {
  const handler: unknown = (handlers as AnyEvents)[type];
  // Every object inherits "toString" and the like, but they handle nothing.
  if (typeof handler !== "function" || handler === INHERITED[type]) {
    hal.fault(
      `the event "${type}" has no handler. Add one to the handlers that the loop is given.`,
    );
  }
  hal.trace.handle(type, handler as (data: unknown) => unknown, data, budgetMs, handlers);
}

const INHERITED: AnyEvents = {};
