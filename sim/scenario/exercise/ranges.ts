// Values that differ between variants: "18..35" is a whole number that the seed draws.

import type { Random } from "../../../hal/mcu/random.js";
import { toMicroseconds } from "../../engine/exercise/exercise.js";
import { message } from "../../messages/message.js";
import type { Field } from "../field.js";
import { quote, refuse } from "../mistake.js";
import { duration, type Range, wholeNumber } from "../quantity.js";

/** A value as the file gives it. Each call draws it anew. */
export type Drawn<T> = (random: Random) => T;

/** Two dots, or the three that a word processor makes into one character. */
const DOTS = String.raw`\s*(?:\.{2,3}|…)\s*`;
const WHOLE_RANGE = new RegExp(`^(.*?)${DOTS}(.*)$`, "s");
/** A minus after a letter or a digit is a hyphen, unless it follows the type, which is not in the text. */
const NUMBER = String.raw`((?:(?<![\p{L}\d])-)?\d+(?:[.,]\d+)?)`;
const RANGE_IN_TEXT = new RegExp(`${NUMBER}${DOTS}${NUMBER}`, "gu");
const MOST_IN_TEXT = 1e9;
const HINT = { type: "string", pattern: String.raw`\.\.` };

function between(min: number, max: number, typed: unknown): Drawn<number> {
  if (min > max)
    refuse(
      message("exercise.rangeBackwards", { typed: quote(typed) }),
      message("exercise.rangeBackwardsRemedy"),
    );
  return (random) => min + Math.floor(random.next() * (max - min + 1));
}

function checkWhole(ends: number[], typed: unknown): void {
  if (ends.every(Number.isInteger)) return;
  refuse(
    message("exercise.rangeNotWhole", { typed: quote(typed) }),
    message("exercise.rangeNotWholeRemedy"),
  );
}

function endsOf(value: unknown): [string, string] | undefined {
  const [found, low = "", high = ""] = (typeof value === "string" && WHOLE_RANGE.exec(value)) || [];
  if (!found) return undefined;
  if (low === "" || high === "") {
    refuse(
      message("exercise.rangeOpen", { value: quote(value) }),
      message("exercise.rangeOpenRemedy"),
    );
  }
  return [low, high];
}

export function drawnNumber(min: number, max: number): Field<Drawn<number>> {
  const { schema, read } = wholeNumber(min, max);
  return {
    schema: { anyOf: [schema, HINT] },
    read(value) {
      const ends = endsOf(value);
      if (ends) return between(read(ends[0]), read(ends[1]), value);
      const fixed = read(value);
      return () => fixed;
    },
  };
}

/** In milliseconds. A range is drawn in the smaller of its ends' units. */
export function drawnDuration(range: Range, bare?: "ms"): Field<Drawn<number>> {
  const { schema, read } = duration(range, bare);
  const unitOf = (end: string): string => /[^\d\s.,]*$/.exec(end.trim())?.[0] ?? "";
  return {
    schema: { anyOf: [schema, HINT] },
    read(value) {
      const typed = endsOf(value);
      if (!typed) {
        const fixed = toMicroseconds(read(value));
        return () => fixed;
      }
      const [low, high] = typed;
      const ends = [unitOf(low) ? low : low + unitOf(high), high];
      const endsMs = ends.map(read);
      const unitMs = Math.min(...ends.map((end) => duration().read(`1${unitOf(end) || "ms"}`)));
      const [min = 0, max = 0] = endsMs.map((ms) => toMicroseconds(ms / unitMs));
      checkWhole([min, max], value);
      const count = between(min, max, value);
      return (random) => toMicroseconds(count(random) * unitMs);
    },
  };
}

/** The text with a number in place of each range in it. */
export function drawnText(text: string): Drawn<string> {
  const ranges = [...text.matchAll(RANGE_IN_TEXT)].map(([typed, ...ends]) => {
    const [min = 0, max = 0] = ends.map((end) => Number(end.replace(",", ".")));
    checkWhole([min, max], typed);
    const { read } = wholeNumber(-MOST_IN_TEXT, MOST_IN_TEXT);
    return between(read(min), read(max), typed);
  });
  if (/\d\s*\.\.|\.\.\s*-?\d/.test(text.replace(RANGE_IN_TEXT, "x"))) {
    refuse(message("exercise.notRange", { text: quote(text) }), message("exercise.notRangeRemedy"));
  }
  return (random) => {
    const numbers = ranges.map((draw) => String(draw(random)));
    return text.replace(RANGE_IN_TEXT, () => numbers.shift() ?? "");
  };
}

/** Fisher and Yates's shuffle. */
export function shuffled<T>(items: T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random.next() * (last + 1));
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
