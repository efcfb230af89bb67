// Checks over time as a scenario gives them, once read. Plain data, which survives JSON.

export type Comparison = "<" | "<=" | "=" | ">=" | ">";

/** What a sentence calls a device that is active. */
export type ActiveWord = "on" | "pressed" | "active";

/** Something about one device that is true or false at each moment. */
export type Term = { device: string } & (
  | { kind: "active"; word: ActiveWord }
  | { kind: "value"; value: string; comparison: Comparison; threshold: number }
  | { kind: "shows"; text: string }
);

export type Condition = Term | { kind: "not"; of: Condition } | { kind: "all"; of: Condition[] };

/** From `fromMs` up to, but not including, `toMs`. Null is the end of the run. */
export interface Interval {
  fromMs: number;
  toMs: number | null;
}

export type Check =
  /** Only a stretch longer than `forMs` is a violation. */
  | ({ kind: "never" | "always"; condition: Condition; forMs: number } & Interval)
  | { kind: "at"; atMs: number; condition: Condition }
  | ({ kind: "when"; trigger: Condition; response: Condition; withinMs: number } & Interval);

export function negated(condition: Condition): Condition {
  return condition.kind === "not" ? condition.of : { kind: "not", of: condition };
}

export function allOf(conditions: Condition[]): Condition {
  const [first, second] = conditions;
  return first && !second ? first : { kind: "all", of: conditions };
}

/** The conditions that must each hold for this one to hold. */
export function partsOf(condition: Condition): Condition[] {
  return condition.kind === "all" ? condition.of.flatMap(partsOf) : [condition];
}

export function termsIn(condition: Condition): Term[] {
  if (condition.kind === "all") return condition.of.flatMap(termsIn);
  return condition.kind === "not" ? termsIn(condition.of) : [condition];
}

export function termsOf(check: Check): Term[] {
  const conditions = check.kind === "when" ? [check.trigger, check.response] : [check.condition];
  return conditions.flatMap(termsIn);
}

/** Each once, in the order in which the check names them. */
export function devicesOf(check: Check): string[] {
  return [...new Set(termsOf(check).map(({ device }) => device))];
}
