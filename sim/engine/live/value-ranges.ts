// Follows the devices' values, for the charts and the timeline.
import type { Moment } from "../facts.js";
import type { ValueRange } from "./views.js";

export type Move = Extract<Moment, { kind: "value" }>;

/** Models can show many values, and each one is kept for every interval of every chart. */
export const VALUES_CHARTED = 32;

export const valueName = ({ device, name }: Move): string => `${device}.${name}`;

export function valueAt({ atMs, from, to, overMs }: Move, ms: number): number {
  return ms >= atMs + overMs ? to : from + ((to - from) * Math.max(0, ms - atMs)) / overMs;
}

/** By each value's place in `ValueRanges.names`. A range is never changed, so intervals share them. */
export type Ranges = readonly ValueRange[];

const pointRange = (value: number): ValueRange => ({ min: value, max: value, last: value });

function joined(earlier: ValueRange | undefined, later: ValueRange): ValueRange {
  if (!earlier || (later.min <= earlier.min && later.max >= earlier.max)) return later;
  const [min, max] = [Math.min(earlier.min, later.min), Math.max(earlier.max, later.max)];
  return { min, max, last: later.last };
}

export function joinRanges(earlier: Ranges, later: Ranges): Ranges {
  if (earlier === later || earlier.length === 0) return later;
  return later.length === 0 ? earlier : later.map((range, at) => joined(earlier[at], range));
}

/** The range of each value in the charts' shortest interval. While none moves, it does no work. */
export class ValueRanges {
  readonly names: string[] = [];
  private readonly moves: Move[] = [];
  private ranges: ValueRange[] = [];
  /** Whether an interval has been given `ranges`, which must then be copied before a change. */
  private isShared = false;
  private movingUntilMs = -1;
  private startMs = 0;

  add(move: Move): void {
    const name = valueName(move);
    let at = this.names.indexOf(name);
    if (at < 0 && this.names.length === VALUES_CHARTED) return;
    if (at < 0) at = this.names.push(name) - 1;
    const before = this.moves[at];
    if (before) this.reach(at, valueAt(before, move.atMs));
    this.reach(at, move.from);
    this.moves[at] = move;
    this.movingUntilMs = Math.max(this.movingUntilMs, move.atMs + move.overMs);
  }

  /** From the start of the interval up to `atMs`. */
  upTo(atMs: number): Ranges {
    if (this.movingUntilMs >= this.startMs) {
      for (const [at, move] of this.moves.entries()) this.reach(at, valueAt(move, atMs));
    }
    this.isShared = true;
    return this.ranges;
  }

  startInterval(atMs: number): void {
    if (this.movingUntilMs >= this.startMs) {
      this.ranges = this.moves.map((move) => pointRange(valueAt(move, atMs)));
    }
    this.startMs = atMs;
  }

  private reach(at: number, value: number): void {
    if (this.isShared) this.ranges = [...this.ranges];
    this.isShared = false;
    this.ranges[at] = joined(this.ranges[at], pointRange(value));
  }
}
