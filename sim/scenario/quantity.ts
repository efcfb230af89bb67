// Numbers, durations and frequencies, with a decimal point or a decimal comma.

import { message } from "../messages/message.js";
import { spelt } from "../spelling.js";
import type { Field } from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, refuse } from "./mistake.js";

export interface Range {
  min: number;
  max: number;
}

/** Each unit as a factor and a power of ten. Moving the point keeps 1.1s at exactly 1100 ms. */
type Units = Record<string, readonly [factor: number, power: number]>;

const TIME: Units = { us: [1, -3], ms: [1, 0], s: [1, 3], min: [6, 4], h: [36, 5] };
const FREQUENCY: Units = { Hz: [1, 0], kHz: [1, 3], MHz: [1, 6], GHz: [1, 9] };

const QUANTITY = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+))(?:e([+-]?\d{1,3}))?\s*([^\d\s.,]*)$/i;
const LONGEST_QUANTITY = 100;
const NUMBER_PATTERN = "[0-9]*[.,]?[0-9]+([eE][+-]?[0-9]+)? *";

/** Words that people write for a unit of time, to suggest the symbol. */
const TIME_WORDS: [RegExp, string][] = [
  [/^(us|micro)/i, "us"],
  [/^(ms|mil)/i, "ms"],
  [/^s/i, "s"],
  [/^min/i, "min"],
  [/^h/i, "h"],
];

interface Quantity {
  digits: string;
  power: number;
  unit: string;
}

export function hasDecimalComma(value: unknown): boolean {
  return typeof value === "string" && /^[+-]?\d+,\d+$/.test(value);
}

function quantityIn(value: unknown): Quantity | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const typed = String(value).trim().replace("−", "-");
  const match = typed.length <= LONGEST_QUANTITY && QUANTITY.exec(typed);
  if (!match) return undefined;
  const [, digits = "", power = "0", unit = ""] = match;
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) {
    refuse(
      message("field.ambiguousComma", { typed: quote(typed) }),
      message("field.eitherOf", { first: typed.replace(",", ""), second: typed.replace(",", ".") }),
    );
  }
  // The micro sign and the Greek mu look the same, as do the degree sign and the Spanish ordinal.
  const symbol = unit.replace(/^[µμ]/iu, "u").replace("º", "°");
  return { digits: digits.replace(",", "."), power: Number(power), unit: symbol };
}

function scaled({ digits, power }: Quantity, [factor, shift] = [1, 0] as Units[string]): number {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return Number(`${digits}e${power + shift}`) * factor + 0;
}

function inUnits(quantity: Quantity, units: Units): number | undefined {
  const unit = spelt(quantity.unit, Object.keys(units));
  return unit === undefined ? undefined : scaled(quantity, units[unit]);
}

function inRange(
  value: number,
  typed: unknown,
  { min, max }: Range,
  show: (limit: number) => string,
): number {
  if (value < min) refuse(message("field.underLeast", { typed: String(typed), min: show(min) }));
  if (value > max) refuse(message("field.overLimit", { typed: String(typed), max: show(max) }));
  return value;
}

/** With the largest unit in which it is a small whole number, and reads back exactly. */
function inWords(value: number, units: Units, fallback: string): string {
  for (const [unit, scale] of Object.entries(units).reverse()) {
    const count = Math.round(value / (scale[0] * 10 ** scale[1]));
    const exact = scaled({ digits: String(count), power: 0, unit }, scale) === value;
    if (exact && count !== 0 && Math.abs(count) < 1000) return `${count}${unit}`;
  }
  return `${value}${fallback}`;
}

export const writeDuration = (ms: number): string => inWords(ms, TIME, "ms");

const ANY_NUMBER: Range = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

/** `unit` may follow the number, as in "21 °C". */
export function number(range: Range = ANY_NUMBER, unit = ""): Field<number> {
  const bounds = range === ANY_NUMBER ? {} : { minimum: range.min, maximum: range.max };
  return {
    schema: { type: "number", ...bounds },
    read(value) {
      const quantity = quantityIn(value);
      if (!quantity || spelt(quantity.unit, ["", unit]) === undefined) {
        refuse(
          message("field.notNumber", {
            unit: unit && message("field.inUnit", { unit }),
            value: quote(value),
          }),
        );
      }
      return inRange(scaled(quantity), value, range, (limit) => `${limit} ${unit}`.trim());
    },
  };
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): Field<number> {
  const { schema, read } = number({ min, max });
  return {
    schema: { ...schema, type: "integer" },
    read(value) {
      const count = read(value);
      return Number.isInteger(count) ? count : refuse(message("field.notWhole", { count }));
    },
  };
}

/** In milliseconds. A number needs its unit, unless it is 0 or `bare` says what it means. */
export function duration(
  range: Range = { min: 0, max: LIMITS.durationMs },
  bare?: "ms",
): Field<number> {
  const pattern = `^${NUMBER_PATTERN}([uUµμmM]?[sS]|[mM][iI][nN]|[hH])$`;
  const unitsAre = message("field.timeUnits", { units: Object.keys(TIME).join(", ") });
  return {
    schema: { anyOf: [{ type: "string", pattern }, bare ? { type: "number" } : { const: 0 }] },
    read(value) {
      const quantity =
        quantityIn(value) ??
        refuse(
          message("field.notDuration", { value: quote(value) }),
          message("field.notDurationRemedy", { unitsAre }),
        );
      const { digits, unit } = quantity;
      if (unit === "" && (bare || scaled(quantity) === 0)) quantity.unit = "ms";
      const ms = inUnits(quantity, TIME);
      if (ms !== undefined) return inRange(ms, value, range, writeDuration);
      if (unit === "")
        refuse(
          message("field.noUnit", { value: String(value) }),
          message("field.noUnitRemedy", { value: String(value) }),
        );
      const meant = TIME_WORDS.find(([word]) => word.test(unit))?.[1];
      return refuse(
        message("field.unknownUnit", { unit: quote(unit) }),
        meant ? message("field.unknownUnitRemedy", { digits, meant }) : unitsAre,
      );
    },
  };
}

/** In hertz, which is what a bare number means. */
export function frequency(range: Range): Field<number> {
  const pattern = `^${NUMBER_PATTERN}[kKmMgG]?[hH][zZ]$`;
  return {
    schema: { anyOf: [{ type: "string", pattern }, number(range).schema] },
    read(value) {
      const quantity = quantityIn(value);
      const hertz = quantity && (quantity.unit ? inUnits(quantity, FREQUENCY) : scaled(quantity));
      if (hertz === undefined) {
        refuse(
          message("field.notFrequency", { value: quote(value) }),
          message("field.notFrequencyRemedy"),
        );
      }
      if (!quantity?.unit && hertz > 0 && hertz < range.min) {
        refuse(
          message("field.bareFrequency", { hertz }),
          message("field.bareFrequencyRemedy", { hertz: String(hertz) }),
        );
      }
      return inRange(hertz, value, range, (limit) => inWords(limit, FREQUENCY, "Hz"));
    },
  };
}
