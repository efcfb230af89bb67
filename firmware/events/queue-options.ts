import type { Hal, Line } from "../../hal/hal.js";
import { checkOptions, POSITIVE_MS, type Rule, wholeNumber } from "../arguments.js";

/** Event types, each with the type of its data. */
export type AnyEvents = Record<string, unknown>;

export type EventType<Events> = keyof Events & string;

export interface QueueOptions<Events = AnyEvents> {
  /** Its name in reports. Default "events". */
  name?: string;
  /** How many events can wait. Default 8. With 0, an event is handled at once or refused. */
  capacity?: number;
  /**
   * What a full queue does. "reject-newest", the default, refuses the new event. "drop-oldest"
   * discards the oldest of the least urgent. "back-pressure" keeps `source` disabled while it is
   * full, so that a flow-controlled sender waits.
   */
  overflow?: "reject-newest" | "drop-oldest" | "back-pressure";
  /** For back-pressure: the line whose ISR posts, one event each time it runs. */
  source?: Line;
  /** By event type. Larger is more urgent, the default is 0, and equals go in order of arrival. */
  priorities?: { [Type in EventType<Events>]?: number };
  /** Each wait of this length adds 1 to an event's priority. */
  agingMs?: number;
  /** After this many events in a row have left ahead of older ones, the oldest goes next. */
  maxUrgentInARow?: number;
  /** An event of these types replaces the data of the newest waiting event, if of the same type. */
  coalesce?: readonly EventType<Events>[];
}

const POLICIES: unknown[] = ["reject-newest", "drop-oldest", "back-pressure"];
const LINE = /^(tick|timer[0-3]|D(\d|1[0-5])|adc|uart|worker|soft[0-7])$/;
const isText = (value: unknown): boolean => typeof value === "string" && value !== "";

const QUEUE_RULES: Record<keyof QueueOptions, Rule> = {
  name: [isText, "a text"],
  capacity: wholeNumber(0, 1_000_000),
  overflow: [(value) => POLICIES.includes(value), `one of ${POLICIES.join(", ")}`],
  source: [
    (value) => typeof value === "string" && LINE.test(value),
    'an interrupt line, such as "uart"',
  ],
  priorities: [
    (value) =>
      typeof value === "object" &&
      value !== null &&
      !Array.isArray(value) &&
      Object.values(value).every((priority) => priority === undefined || Number.isFinite(priority)),
    "an object that gives event types a number",
  ],
  agingMs: POSITIVE_MS,
  maxUrgentInARow: wholeNumber(1, 1_000_000),
  coalesce: [(value) => Array.isArray(value) && value.every(isText), "a list of event types"],
};

export function checkQueueOptions<Events>(hal: Hal, options: QueueOptions<Events>): void {
  checkOptions(hal, "EventQueue", options, QUEUE_RULES);
  const backPressure = options.overflow === "back-pressure";
  if (backPressure !== (options.source !== undefined)) {
    hal.fault('EventQueue: overflow "back-pressure" and a source, such as "uart", go together');
  }
  if (backPressure && options.capacity === 0) {
    hal.fault("EventQueue: back-pressure needs a capacity of 1 or more");
  }
}
