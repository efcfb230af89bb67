// What the library asks of its arguments.
import type { Hal } from "../hal/hal.js";
import type { Rule } from "./queue-options.js";

export const CALLBACK: Rule = [(value) => typeof value === "function", "a function"];

export const DURATION: Rule = [
  (value) => Number.isFinite(value) && (value as number) >= 0,
  "a finite number of milliseconds, 0 or more",
];

export const EVENT_TYPE: Rule = [
  (value) => typeof value === "string" && value !== "",
  "an event type",
];

export const HANDLERS: Rule = [
  (value) => typeof value === "object" && value !== null,
  "an object with a function for each event type",
];

export const TIMER_LINE: Rule = [
  (value) => typeof value === "string" && /^timer[0-3]$/.test(value),
  "one of timer0 to timer3",
];

/** Clearing nothing is harmless, so that firmware need not check whether it has a timer set. */
export const TIMER_ID: Rule = [
  (value) => value === undefined || value === null || typeof value === "number",
  "the number that setting it returned",
];

/** Without a `hal` there is no `hal.fault`, so this one throws. */
export function checkHal(hal: Hal, owner: string): void {
  if (typeof hal?.fault === "function") return;
  throw new TypeError(`${owner} takes hal as its first argument`);
}

/** Faults unless `value` keeps the rule. `argument` reads as in "Looper.postDelayed: ms". */
export function checkArgument(hal: Hal, argument: string, value: unknown, rule: Rule): void {
  const [isValid, wanted] = rule;
  if (!isValid(value)) hal.fault(`${argument} must be ${wanted}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
