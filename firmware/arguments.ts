// What the library asks of its arguments.
import type { Hal } from "../hal/hal.js";

export type Rule = [isValid: (value: unknown) => boolean, wanted: string];

export const POSITIVE_MS: Rule = [
  (value) => Number.isFinite(value) && (value as number) > 0,
  "a number of milliseconds above 0",
];

export function wholeNumber(min: number, max: number): Rule {
  return [
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
    `a whole number from ${min} to ${max}`,
  ];
}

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

/** Faults on the first option that is unknown or invalid, and names it. */
export function checkOptions(
  hal: Hal,
  owner: string,
  options: unknown,
  rules: Record<string, Rule>,
): void {
  checkHal(hal, owner);
  if (typeof options !== "object" || options === null) {
    hal.fault(`${owner}: options must be an object, not ${String(options)}`);
  }
  for (const [key, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, key) ? rules[key] : undefined;
    if (!rule) {
      hal.fault(`${owner}: unknown option "${key}". It takes ${Object.keys(rules).join(", ")}.`);
    }
    const [isValid, wanted] = rule;
    if (value === undefined || isValid(value)) continue;
    const given = typeof value === "number" ? value : JSON.stringify(value);
    hal.fault(`${owner}: ${key} must be ${wanted}, not ${given}`);
  }
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
