// A collision is an interrupt that lands at one preemption point. Times are in cycles.
import type { Survey } from "../../engine/explore/survey.js";

/** Both ends are included. */
export interface Window {
  from: number;
  to: number;
}

/** Surveys the run with the stimulus at that cycle, or with none. "requests" is far quicker. */
export type RunSurvey = (
  at: number | null,
  window: Window,
  watch?: "points" | "requests",
) => Promise<Survey>;

/** What a timing was chosen to cause. */
export type Aim =
  /** The stimulus itself lands at a point. */
  | { kind: "lands"; point: number }
  /** An interrupt that the stimulus causes later does. */
  | { kind: "follows"; point: number; line: string }
  /** Another interrupt lands at a point of the stimulus's handling. */
  | { kind: "preempted"; point: number; line: string }
  /** The written time, the window's ends, and an even spread between them. */
  | { kind: "spread" };

/** The timings that all give one collision, in the order in which to try them. */
export interface Collision {
  aim: Aim;
  cycles: number[];
  /** How many such timings the window has, which may be more than were kept. */
  count: number;
}

/** A gap of more cycles than this separates two bursts of code. Surveys leave it as slack. */
export const MARGIN = 256;

/** The nearest to `near`, the first, the last, and then the rest ever more finely spread. */
export function byPriority(cycles: readonly number[], near: number): number[] {
  const [first] = cycles;
  if (first === undefined) return [];
  const ordered = new Set([nearest(cycles, near) ?? first, first, cycles.at(-1) ?? first]);
  for (let stride = 2 ** Math.ceil(Math.log2(cycles.length)); stride >= 1; stride /= 2) {
    for (let index = 0; index < cycles.length; index += stride)
      ordered.add(cycles[index] as number);
  }
  return [...ordered];
}

export function nearest(cycles: readonly number[], near: number): number | undefined {
  if (cycles.length === 0) return undefined;
  return cycles.reduce((a, b) => (Math.abs(b - near) < Math.abs(a - near) ? b : a));
}
