import type { Moment } from "../engine/facts.js";

export type Move = Extract<Moment, { kind: "value" }>;

/** A trace's counters and a VCD's variables move in steps, so a ramp is drawn as this many. */
const RAMP_STEPS = 32;

/** The steps of a move after its start, up to when the next move or the run's end cuts it. */
export function rampSteps(
  { atMs, from, to, overMs }: Move,
  endMs: number,
): [atMs: number, value: number][] {
  const steps: [number, number][] = [];
  for (let step = 1; overMs > 0 && step <= RAMP_STEPS; step++) {
    const share = step / RAMP_STEPS;
    if (atMs + share * overMs >= endMs) break;
    steps.push([atMs + share * overMs, from + share * (to - from)]);
  }
  return steps;
}
