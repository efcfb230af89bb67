import { durationText, MS_PER_UNIT, timeUnit } from "../../../sim/engine/duration.js";
import { locale } from "./language.js";

const NO_VALUE = "–";
const formats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and charts ask on every frame. */
function inLocale(value: number, options: Intl.NumberFormatOptions): string {
  const key = locale.value + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale.value, options);
  formats.set(key, format);
  return format.format(value);
}

export function formatNumber(value: number | null | undefined, mostDecimals = 2): string {
  return value == null ? NO_VALUE : inLocale(value, { maximumFractionDigits: mostDecimals });
}

/** To a tenth of a percent. A few brief ISRs do not take "0%" of the time, nor leave "100%" of it. */
export function formatPercent(fraction: number): string {
  const percent = (share: number) =>
    inLocale(share, { style: "percent", maximumFractionDigits: 1 });
  if (fraction > 0 && fraction < 0.0005) return `<${percent(0.001)}`;
  return fraction >= 0.9995 && fraction < 1 - 1e-9 ? `>${percent(0.999)}` : percent(fraction);
}

/** A device's value, which may be of any size, with its unit: "21.5 °C", "90°". */
export function formatValue(value: number, unit = ""): string {
  const size = Math.abs(value);
  const options: Intl.NumberFormatOptions =
    size >= 1e9 || (size > 0 && size < 1e-4)
      ? { notation: "scientific", maximumSignificantDigits: 3 }
      : size < 10
        ? { maximumSignificantDigits: 3 }
        : { maximumFractionDigits: 1 };
  return inLocale(value, options) + (unit === "" || unit === "°" ? unit : `\u00a0${unit}`);
}

/** "PWM 25% · 20 kHz" */
export function formatPwm({ duty, hz }: { duty: number; hz: number }): string {
  const rate = hz < 1000 ? formatValue(hz, "Hz") : formatValue(hz / 1000, "kHz");
  return `PWM ${formatPercent(duty)} · ${rate}`;
}

const UNITS = { h: 7_200_000, min: 120_000, s: 1000, ms: 1, µs: 1e-3, ns: 0 };

/** A length of time in the unit that suits it: "750 ns", "12.5 ms", "1.2 s". */
export function formatDuration(ms: number | null | undefined, digits = 3): string {
  if (ms == null) return NO_VALUE;
  const rounded = Math.abs(Number(ms.toPrecision(digits)));
  const number = (value: number): string => inLocale(value, { maximumSignificantDigits: digits });
  return durationText(ms, timeUnit(rounded, UNITS), { number, space: "\u00a0" });
}

/** A time in the run, in seconds from power-on: "12.345 s". Six decimals show microseconds. */
export function formatTimestamp(atMs: number, decimals = 3): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return `${inLocale(atMs / 1000, digits)}\u00a0s`;
}

/** A number for a field in which it can be edited, so with no thousands separator. */
export function formatForInput(value: number): string {
  return inLocale(value, { maximumFractionDigits: 9, useGrouping: false });
}

/** What was typed, with a decimal point or comma. NaN if it is no number, or could be either of two. */
export function parseNumber(typed: string): number {
  const text = typed.trim().replace("−", "-");
  const thousands = formatForInput(0.5).includes(",") ? "." : ",";
  const grouped = /^-?[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1] === thousands;
  return !grouped && /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text)
    ? Number(text.replace(",", "."))
    : Number.NaN;
}

/** What was typed, such as "3", "1,5 s" or "800ms", in milliseconds. NaN if it is no length of time. */
export function parseDuration(typed: string, bareUnit: "s" | "ms"): number {
  const [, digits = "", symbol = ""] = /^([^\p{L}]*)(\p{L}*)$/u.exec(typed.trim()) ?? [];
  const unitName = symbol.toLowerCase().replace(/^[uμ]/, "µ") || bareUnit;
  return parseNumber(digits) * (new Map(Object.entries(MS_PER_UNIT)).get(unitName) ?? Number.NaN);
}

/** Ends a problem's cause with a full stop, so that its remedy can follow on the same line. */
export function asSentence(cause: string): string {
  return /[.?!]$/.test(cause) ? cause : `${cause}.`;
}
