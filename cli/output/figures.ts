// Figures as the terminal shows them. The report has them in full.

import { durationText, timeUnit } from "../../sim/engine/duration.js";
import type { Unit } from "../../sim/experiments/measures.js";
import { decimal, phrase } from "./language.js";

const NOUNS = {
  character: ["summary.character", "summary.characters"],
  check: ["summary.check", "summary.checks"],
  core: ["summary.core", "summary.cores"],
  deadline: ["summary.deadline", "summary.deadlines"],
  expectation: ["summary.expectation", "summary.expectations"],
  fault: ["summary.fault", "summary.faults"],
  feed: ["summary.feed", "summary.feeds"],
  time: ["summary.time", "summary.times"],
  value: ["summary.value", "summary.values"],
} as const;

export type Noun = keyof typeof NOUNS;

const fourDigits = (value: number): string => decimal(Number(value.toPrecision(4)));

/** A length of time to four digits, in the unit that suits it. */
export function formatDuration(ms: number | null): string {
  if (ms === null) return "-";
  // Below 10 s, only whole seconds are shown as seconds.
  const s = ms % 1000 === 0 ? 1000 : 10_000;
  const unit = timeUnit(ms, { h: 7_200_000, min: 600_000, s, ms: 1, µs: -Infinity });
  return durationText(ms, unit, { number: fourDigits, multiply: true });
}

/** An instant, to the microsecond. */
export function formatTimestamp(atMs: number): string {
  return `${decimal(Number(atMs.toFixed(3)))} ms`;
}

/** Only none is 0%, and only all is 100%. */
export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return decimal("<0.1%");
  if (fraction < 1 && fraction > 0.999) return decimal(">99.9%");
  return `${decimal(Number((fraction * 100).toFixed(1)))}%`;
}

export function counted(count: number, noun: Noun): string {
  const [one, many] = NOUNS[noun];
  return phrase(count === 1 ? one : many, { count });
}

/** A measure's value. A count may be a mean. */
export function figure(unit: Unit, value: number | null | undefined): string {
  if (value == null) return "-";
  if (unit === "count") return decimal(Number(value.toFixed(2)));
  return unit === "ms" ? formatDuration(value) : percent(value);
}
