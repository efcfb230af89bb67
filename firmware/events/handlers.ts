import type { Hal } from "../../hal/hal.js";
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

/** An event on its way to its handler. */
export interface Posted {
  readonly type: string;
  readonly data: unknown;
  /** The statement that posted it, from `hal.trace.callSite()`. */
  readonly site: number;
}

/** Runs the handler for one event to its end. With no handler, its post is a fault. */
export function dispatch(hal: Hal, handlers: object, event: Posted, budgetMs?: number): void {
  const { type, data } = event;
  const handler: unknown = (handlers as AnyEvents)[type];
  // Every object inherits "toString" and the like, but they handle nothing.
  if (typeof handler !== "function" || handler === INHERITED[type]) {
    reportMissingHandler(hal, handlers, event);
  }
  hal.trace.handle(type, handler as (data: unknown) => unknown, data, budgetMs, handlers);
}

function reportMissingHandler(hal: Hal, handlers: object, { type, site }: Posted): never {
  const names = Object.keys(handlers).filter((name) => name !== type);
  const listed = names.slice(0, MOST_LISTED).map((name) => `"${name}"`);
  if (names.length > MOST_LISTED) listed.push("…");
  const known = names.length > 0 ? ` There are handlers for ${listed.join(", ")}.` : "";
  const remedy = "Correct the name, or add a function to the handlers.";
  return hal.trace.fromCallSite(site, () =>
    hal.fault(`the event "${type}" has no handler.${known} ${remedy}`),
  );
}

const MOST_LISTED = 8;
const INHERITED: AnyEvents = {};
