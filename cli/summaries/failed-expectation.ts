// Says why an expectation failed: what it wanted, what it got, and what a wrong path may have meant.
import { wordDifference } from "../../sim/engine/output-difference.js";
import type { ExpectationReport, Report } from "../../sim/engine/report.js";
import type { Expected } from "../../sim/engine/scenario.js";
import { listed, nearMiss } from "../../sim/spelling.js";

const MOST_ITEMS = 8;

export function failedExpectation(expectation: ExpectationReport, report: Report): string[] {
  const { path, expected, actual, unfinished } = expectation;
  const first = wordDifference(expectation, report, "en");
  if (first) return [`${path}: ${first.line}: expected ${first.expected}, got ${first.actual}`];
  // A stall that found no target is reported among the expectations, in sentences.
  if (path.startsWith("timeline.")) {
    const ran = Object.keys(report.events).filter((type) => report.events[type]?.handled);
    const hint = ran.length > 0 ? [`  The events that were handled: ${ran.join(", ")}`] : [];
    return [`${path}: expected that ${expected}, but ${actual}`, ...hint];
  }
  const start = `${path}: expected ${wanted(expected)}`;
  if (unfinished)
    return [`${start}, but one has taken ${shown(actual)} ms so far, and has not ended`];
  if (actual !== null) return [`${start}, got ${shown(actual)}`];
  const hint = whereItEnds(report, [], path.split("."));
  if (hint === undefined) return [`${start}, but nothing was measured there`];
  return [`${start}, but the report has no such path`, `  ${hint}`];
}

function wanted(expected: Expected): string {
  if (typeof expected !== "object") return shown(expected);
  if ("contains" in expected) return `to contain ${shown(expected.contains)} in that order`;
  if ("lines" in expected) {
    return `to have ${expected.only ? "only " : ""}the whole lines ${shown(expected.lines)} in that order`;
  }
  const { min, max } = expected;
  if (min === undefined) return `at most ${max}`;
  return max === undefined ? `at least ${min}` : `${min} to ${max}`;
}

function shown(value: unknown): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  const more = value.length > MOST_ITEMS ? `, … ${value.length - MOST_ITEMS} more` : "";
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
  if (Array.isArray(value)) return `${holder}.count is ${value.length}`;
  const [typed = "", ...after] = rest;
  const meant = nearMiss(typed, keys);
  if (meant !== undefined) return `Did you mean ${[holder, meant, ...after].join(".")}?`;
  return keys.length > 0 ? `${holder} has: ${listed(keys)}` : `${holder} is empty`;
}
