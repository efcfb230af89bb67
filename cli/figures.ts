// Figures as the terminal shows them. The report has them in full.
import type { Unit } from "../sim/experiments/measures.js";

const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** A length of time to four digits, in the unit that suits it. */
export function span(ms: number | null): string {
  if (ms === null) return "-";
  if (ms === 0) return "0 ms";
  if (ms < 1) return `${rounded(ms * 1000, 4)} µs`;
  if (ms < 10_000 && ms % 1000 !== 0) return `${rounded(ms, 4)} ms`;
  if (ms < 600_000) return `${rounded(ms / 1000, 4)} s`;
  return ms < 7_200_000 ? `${rounded(ms / 60_000, 4)} min` : `${rounded(ms / 3_600_000, 4)} h`;
}

/** An instant, to the microsecond. */
export function moment(atMs: number): string {
  return `${Number(atMs.toFixed(3))} ms`;
}

/** Only none is 0%, and only all is 100%. */
export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return "<0.1%";
  if (fraction < 1 && fraction > 0.999) return ">99.9%";
  return `${Number((fraction * 100).toFixed(1))}%`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A measure's value. A count may be a mean. */
export function figure(unit: Unit, value: number | null | undefined): string {
  if (value == null) return "-";
  if (unit === "count") return String(Number(value.toFixed(2)));
  return unit === "ms" ? span(value) : percent(value);
}
