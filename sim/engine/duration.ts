// A length of time as text, for the report, the terminal, the exported pages and the dashboard.
// The engine has no `Intl`, so each caller brings its own way to write a number.

/** From the largest to the smallest. */
export const MS_PER_UNIT = { h: 3_600_000, min: 60_000, s: 1000, ms: 1, µs: 1e-3, ns: 1e-6 };

export type TimeUnit = keyof typeof MS_PER_UNIT;

/** For each unit to be used, the least number of milliseconds that is shown in it. */
export type UnitThresholds = Partial<Record<TimeUnit, number>>;

export interface DurationStyle {
  /** Rounds and writes the number of units. */
  number(value: number): string;
  /** Between the number and its unit. */
  space?: string;
  /** Whether µs are `ms * 1000`. That and `ms / 0.001` may round a final 5 in different ways. */
  multiply?: boolean;
}

const UNITS = Object.keys(MS_PER_UNIT) as TimeUnit[];

/** The largest unit whose threshold is reached. Zero, and what reaches none, is in milliseconds. */
export function timeUnit(ms: number, from: UnitThresholds): TimeUnit {
  return UNITS.find((unit) => ms !== 0 && ms >= (from[unit] ?? Infinity)) ?? "ms";
}

export function durationText(ms: number, unit: TimeUnit, style: DurationStyle): string {
  const value = style.multiply && unit === "µs" ? ms * 1000 : ms / MS_PER_UNIT[unit];
  return `${style.number(value)}${style.space ?? " "}${unit}`;
}
