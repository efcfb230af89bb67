// The timeline's lanes of what holds until its next change: a device's value or text, and a pin's PWM.
import type { Moment } from "../facts.js";
import { type Move, valueAt, valueName } from "./value-ranges.js";
import type { Lane, Piece, ValuePiece } from "./views.js";

export type Change = Extract<Moment, { kind: "value" | "text" | "pwm" }>;

type PieceLane = Extract<Lane, { pieces: unknown }>;

/** Past this many lanes of values, the rest are left out: two values cannot share one. */
const MOST_VALUE_LANES = 32;

/** Changes with the same key take each other's place. */
export function keyOfChange(change: Change): string {
  if (change.kind === "value") return `value ${valueName(change)}`;
  return change.kind === "text" ? `text ${change.device}` : `pwm ${change.pin}`;
}

function laneFor(change: Change): PieceLane {
  if (change.kind === "pwm") return { shape: "pwm", kind: "pwm", name: change.pin, pieces: [] };
  const { device } = change;
  if (change.kind === "text") return { shape: "texts", kind: "text", name: device, pieces: [] };
  return { shape: "curve", kind: "value", name: valueName(change), device, pieces: [] };
}

export class PieceLanes {
  private readonly open = new Map<string, { lane: PieceLane; change: Change }>();
  private valueLanes = 0;

  constructor(
    private readonly fromMs: number,
    private readonly toMs: number,
    private readonly grainMs: number,
  ) {}

  add(change: Change): void {
    if (change.atMs > this.toMs) return;
    const key = keyOfChange(change);
    const held = this.open.get(key);
    if (held) {
      const { change: before, lane } = held;
      if (before.kind === "text" && change.kind === "text" && before.text === change.text) return;
      this.close(lane, before, change.atMs);
      held.change = change;
    } else if (change.kind !== "value" || this.valueLanes++ < MOST_VALUE_LANES) {
      this.open.set(key, { lane: laneFor(change), change });
    }
  }

  finish(): Lane[] {
    for (const { lane, change } of this.open.values()) this.close(lane, change, this.toMs);
    return [...this.open.values()]
      .map(({ lane }) => lane)
      .filter(({ pieces }) => pieces.length > 0);
  }

  private close(lane: PieceLane, change: Change, endMs: number): void {
    if (endMs < this.fromMs) return;
    const piece = { startMs: Math.max(change.atMs, this.fromMs), endMs, count: 1 };
    if (lane.kind === "text" && change.kind === "text") {
      this.append(lane.pieces, { ...piece, text: change.text });
    } else if (lane.kind === "pwm" && change.kind === "pwm") {
      if (change.hz > 0) this.append(lane.pieces, { ...piece, duty: change.duty, hz: change.hz });
    } else if (lane.kind === "value" && change.kind === "value") {
      const { startMs } = piece;
      const arrivesMs = Math.min(change.atMs + change.overMs, endMs);
      if (arrivesMs > startMs) this.line(lane.pieces, change, startMs, arrivesMs);
      if (arrivesMs <= startMs || arrivesMs < endMs) {
        this.line(lane.pieces, change, Math.max(startMs, arrivesMs), endMs);
      }
    }
  }

  private line(pieces: ValuePiece[], move: Move, startMs: number, endMs: number): void {
    const [first, last] = [valueAt(move, startMs), valueAt(move, endMs)];
    const [min, max] = [Math.min(first, last), Math.max(first, last)];
    const before = this.append(pieces, { startMs, endMs, count: 1, first, last, min, max });
    const group = pieces.at(-1);
    if (!before || !group) return;
    group.first = before.first;
    group.min = Math.min(before.min, min);
    group.max = Math.max(before.max, max);
  }

  /** Returns the piece that it has joined, if it was too close to the last to be told apart. */
  private append<P extends Piece>(pieces: P[], piece: P): P | undefined {
    const last = pieces.at(-1);
    if (!last || piece.endMs - last.startMs > this.grainMs) {
      pieces.push(piece);
      return undefined;
    }
    pieces[pieces.length - 1] = { ...piece, startMs: last.startMs, count: last.count + 1 };
    return last;
  }
}
