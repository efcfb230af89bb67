// Says why an expectation failed: what it wanted, what it got, and what a wrong path may have meant.
import { closest } from "fastest-levenshtein";
import type { ExpectationReport, Report } from "../sim/engine/report.js";
import type { Expected } from "../sim/engine/scenario.js";

const MOST_ITEMS = 8;

export function failedExpectation(
  { path, expected, actual }: ExpectationReport,
  report: Report,
): string[] {
  // A stall that found no target is reported among the expectations, in sentences.
  if (path.startsWith("timeline.")) {
    const ran = Object.keys(report.events).filter((type) => report.events[type]?.handled);
    const hint = ran.length > 0 ? [`  The events that were handled: ${ran.join(", ")}`] : [];
    return [`${path}: expected that ${expected}, but ${actual}`, ...hint];
  }
  const start = `${path}: expected ${wanted(expected)}`;
  if (actual !== null) return [`${start}, got ${shown(actual)}`];
  const nearest = nearestPath(report, path.split(".")).join(".");
  if (nearest === path) return [`${start}, but nothing was measured there`];
  return [`${start}, but the report has no such path`, `  The nearest that it has: ${nearest}`];
}

function wanted(expected: Expected): string {
  if (typeof expected !== "object") return shown(expected);
  if ("contains" in expected) return `to contain ${shown(expected.contains)} in that order`;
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

/** Follows the segments as far as it can, each to the key most like it. */
function nearestPath(value: unknown, segments: string[]): string[] {
  const [segment] = segments;
  if (segment === undefined || !isBranch(value)) return [];
  const keys = Object.keys(value);
  if (Array.isArray(value) && !keys.includes(segment)) {
    const last = keys.at(-1);
    if (last === undefined || !/^\d+$/.test(segment)) return ["count"];
    return [last, ...nearestPath(value.at(-1), segments.slice(1))];
  }
  if (keys.length === 0) return [];
  // A name may have dots of its own.
  const rest = `${segments.join(".")}.`;
  const whole = keys.find((key) => rest.startsWith(`${key}.`));
  const key = whole ?? keys.find((each) => each.startsWith(segment)) ?? closest(segment, keys);
  return [key, ...nearestPath(value[key], segments.slice(whole?.split(".").length ?? 1))];
}
