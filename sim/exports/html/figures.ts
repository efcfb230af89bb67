import { durationText, timeUnit } from "../../engine/duration.js";
import type { Unit } from "../../experiments/measures.js";
import type { Language } from "./words.js";

export const PAGE_UNITS = { h: 7_200_000, min: 600_000, s: 1000, ms: 1, µs: 0 };

/** Numbers as a page's language writes them. */
export class Figures {
  private readonly format: Intl.NumberFormat;

  constructor(language: Language, region?: string) {
    this.format = new Intl.NumberFormat(new Intl.Locale(language, { region }), {
      maximumFractionDigits: 6,
    });
  }

  readonly number = (value: number): string => this.format.format(value);

  readonly time = (lengthMs: number | null): string => this.of("ms", lengthMs);

  /** The worst time, or "≥" and the time so far of something that has not ended, if that is longer. */
  worst(endedMs: number | null, soFarMs: number | null): string {
    return soFarMs && soFarMs > (endedMs ?? 0)
      ? `≥\u00a0${this.time(soFarMs)}`
      : this.time(endedMs);
  }

  /** An instant, to the microsecond. */
  timestamp(atMs: number): string {
    return `${this.number(Number(atMs.toFixed(3)))}\u00a0ms`;
  }

  of(unit: Unit, value: number | null | undefined): string {
    if (value == null) return "–";
    if (unit === "count") return this.number(Number(value.toFixed(2)));
    if (unit === "fraction") {
      if (value > 0 && value < 0.001) return `<${this.number(0.1)}\u00a0%`;
      if (value < 1 && value > 0.999) return `>${this.number(99.9)}\u00a0%`;
      return `${this.number(Number((value * 100).toFixed(1)))}\u00a0%`;
    }
    const number = (units: number): string => this.number(Number(units.toPrecision(4)));
    return durationText(value, timeUnit(value, PAGE_UNITS), { number, space: "\u00a0" });
  }
}
