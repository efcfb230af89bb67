// Says why an expectation failed: what it wanted, what it got, and what a wrong path may have meant.

import { wordDifference } from "../../sim/engine/output-difference.js";
import type { ExpectationReport, Report } from "../../sim/engine/report.js";
import type { Expected } from "../../sim/engine/scenario.js";
import { listed, nearMiss } from "../../sim/spelling.js";
import { decimal, language, phrase } from "../output/language.js";

const MOST_ITEMS = 8;

export function failedExpectation(expectation: ExpectationReport, report: Report): string[] {
  const { path, expected, actual, unfinished } = expectation;
  const first = wordDifference(expectation, report, language());
  if (first)
    return [
      phrase("summary.differentLine", {
        path,
        line: first.line,
        expected: first.expected,
        actual: first.actual,
      }),
    ];
  // A stall that found no target is reported among the expectations, in sentences.
  if (path.startsWith("timeline.")) {
    const ran = Object.keys(report.events).filter((type) => report.events[type]?.handled);
    const hint = ran.length > 0 ? [phrase("summary.handledEvents", { ran: ran.join(", ") })] : [];
    return [
      phrase("summary.stallNeverRan", { path, expected: String(expected), actual: String(actual) }),
      ...hint,
    ];
  }
  const start = phrase("summary.expected", { path, expected: wanted(expected) });
  if (unfinished) return [phrase("summary.unfinished", { start, actual: shown(actual) })];
  if (actual !== null) return [phrase("summary.got", { start, actual: shown(actual) })];
  const hint = whereItEnds(report, [], path.split("."));
  if (hint === undefined) return [phrase("summary.notMeasured", { start })];
  return [phrase("summary.noSuchPath", { start }), `  ${hint}`];
}

function wanted(expected: Expected): string {
  if (typeof expected !== "object") return shown(expected);
  if ("contains" in expected)
    return phrase("summary.toContain", { contains: shown(expected.contains) });
  if ("lines" in expected) {
    return phrase(expected.only ? "summary.toHaveOnlyLines" : "summary.toHaveLines", {
      lines: shown(expected.lines),
    });
  }
  const { min, max } = expected;
  if (min === undefined) return phrase("summary.atMost", { max: shown(max) });
  return max === undefined
    ? phrase("summary.atLeast", { min: shown(min) })
    : phrase("devices.fromTo", { min: shown(min), max: shown(max) });
}

function shown(value: unknown): string {
  if (typeof value === "number") return decimal(value);
  if (!Array.isArray(value)) return JSON.stringify(value);
  const more =
    value.length > MOST_ITEMS
      ? phrase("summary.moreItems", { count: value.length - MOST_ITEMS })
      : "";
  return `[${value.slice(0, MOST_ITEMS).map(shown).join(", ")}${more}]`;
}

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A hint about the first key of the path that the report lacks. Undefined if it lacks none. */
function whereItEnds(value: unknown, done: string[], rest: string[]): string | undefined {
  if (rest.length === 0 || !isBranch(value)) return undefined;
  const keys = Object.keys(value);
  // A name may have dots of its own.
  const key = keys.findLast((each) => `${rest.join(".")}.`.startsWith(`${each}.`));
  if (key !== undefined) {
    return whereItEnds(value[key], [...done, key], rest.slice(key.split(".").length));
  }
  const holder = done.join(".");
  if (Array.isArray(value)) return phrase("summary.countIs", { holder, count: value.length });
  const [typed = "", ...after] = rest;
  const meant = nearMiss(typed, keys);
  if (meant !== undefined)
    return phrase("common.didYouMeanThis", { line: [holder, meant, ...after].join(".") });
  return keys.length > 0
    ? phrase("summary.has", { holder, keys: listed(keys) })
    : phrase("summary.isEmpty", { holder });
}
