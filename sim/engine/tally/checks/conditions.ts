// Conditions over the devices' present state. Between two records that state changes only where
// a value moves in a straight line, so each condition can say when it may next change.
import type { Comparison, Condition, Term } from "../../checks/check.js";
import type { DeviceStats } from "../device-stats.js";

export interface Predicate {
  /** Whether it holds from the cycle `at` to the next. */
  holdsFrom(at: number): boolean;
  /** Whether it holds at that very instant, which differs only where a ramp is at its threshold. */
  holdsAt(at: number): boolean;
  /** With no further record, it stays as it is from `at` until this cycle at least. */
  steadyUntil(at: number): number;
}

export type DeviceLookup = (name: string) => DeviceStats;

/** `side` is negative below the threshold, 0 at it and positive above it. */
const COMPARE: Record<Comparison, (side: number) => boolean> = {
  "<": (side) => side < 0,
  "<=": (side) => side <= 0,
  "=": (side) => side === 0,
  ">=": (side) => side >= 0,
  ">": (side) => side > 0,
};

export function predicateOf(condition: Condition, deviceNamed: DeviceLookup): Predicate {
  if (condition.kind === "not") {
    const { holdsFrom, holdsAt, steadyUntil } = predicateOf(condition.of, deviceNamed);
    return { holdsFrom: (at) => !holdsFrom(at), holdsAt: (at) => !holdsAt(at), steadyUntil };
  }
  if (condition.kind !== "all") return termPredicate(condition, deviceNamed(condition.device));
  const parts = condition.of.map((part) => predicateOf(part, deviceNamed));
  return {
    holdsFrom: (at) => parts.every((part) => part.holdsFrom(at)),
    holdsAt: (at) => parts.every((part) => part.holdsAt(at)),
    steadyUntil: (at) => parts.reduce((end, part) => Math.min(end, part.steadyUntil(at)), Infinity),
  };
}

function termPredicate(term: Term, device: DeviceStats): Predicate {
  if (term.kind !== "value") {
    const holds =
      term.kind === "active" ? () => device.active : () => (device.text ?? "").includes(term.text);
    return { holdsFrom: holds, holdsAt: holds, steadyUntil: () => Infinity };
  }
  const { threshold } = term;
  const compare = COMPARE[term.comparison];
  // A value that the device has not shown yet meets no comparison.
  const value = () => device.values.get(term.value);
  return {
    holdsFrom: (at) => compare(value()?.sideFrom(at, threshold) ?? Number.NaN),
    holdsAt: (at) => compare((value()?.at(at) ?? Number.NaN) - threshold),
    steadyUntil: (at) => value()?.sameSideUntil(at, threshold) ?? Infinity,
  };
}
