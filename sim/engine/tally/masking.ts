import type { Span } from "../facts.js";
import { plainSpan } from "./activity.js";
import { type Context, longestHold } from "./context.js";
import { Distribution } from "./distribution.js";
import type { Irqs, LineStats } from "./irqs.js";
import { Occurrences } from "./occurrences.js";

/** How long interrupts were held back. A masked sleep holds none back: a request ends it. */
export class Masking {
  readonly lengths = new Distribution();
  /** Finished stretches that took too long, by the meter point that masked. */
  readonly tooLong = new Occurrences<number>();
  masked = false;
  point = -1;
  /** Whether firmware has attached an ISR in this stretch, as start-up code does. */
  settingUp = false;
  private readonly longestHold: number;
  private maskedAt = 0;
  /** When the stretch began, or the CPU last woke in it. */
  private since = 0;
  private asleep = false;
  /** Cycles of this stretch from before its last sleep. */
  private earlier = 0;

  constructor(
    private readonly context: Context,
    private readonly irqs: Irqs,
  ) {
    this.longestHold = longestHold(context);
  }

  mask(at: number, point: number): void {
    this.masked = true;
    this.point = point;
    this.maskedAt = this.since = at;
    this.earlier = 0;
    this.settingUp = false;
  }

  unmask(at: number, ended: Span["ended"] = "returned"): void {
    if (this.masked === false) return;
    const length = this.lengthAt(at);
    this.lengths.add(length, this.maskedAt, this.point);
    if (length > this.longestHold && ended !== "reset") this.noteIfTooLong(at, this.tooLong);
    if (!this.asleep) this.context.observer?.(this.span(at, ended));
    this.masked = false;
    this.asleep = false;
  }

  /** The last stretches, as `[length, point]`, happen `times` more times, which takes `cycles`. */
  repeat(stretches: readonly [number, number][], times: number, cycles: number): void {
    this.lengths.repeat(
      stretches.map(([length]) => length),
      times,
    );
    for (const [length, point] of stretches) {
      if (length > this.longestHold) this.tooLong.repeat(point, times);
    }
    this.maskedAt += cycles;
    this.since += cycles;
  }

  fallAsleep(at: number): void {
    if (this.masked === false) return;
    this.earlier += at - this.since;
    this.asleep = true;
    this.context.observer?.(this.span(at, "returned"));
  }

  wake(at: number): void {
    this.asleep = false;
    this.since = at;
  }

  /** Of the stretch under way. */
  lengthAt(at: number): number {
    return this.earlier + (this.asleep ? 0 : at - this.since);
  }

  /** Adds the stretch under way, if it is too long. A masked set-up counts only if a request waits long. */
  noteIfTooLong(at: number, tooLong: Occurrences<number>): void {
    const length = this.masked ? this.lengthAt(at) : 0;
    if (length <= this.longestHold) return;
    const keptWaiting = ({ attached, pending, requestedAt }: LineStats): boolean =>
      attached && pending && at - requestedAt > this.longestHold;
    if (this.settingUp && !this.irqs.lines.some(keptWaiting)) return;
    tooLong.note(this.point, this.maskedAt, this.point, length, this.longestHold);
  }

  openSpans(at: number): Span[] {
    return this.masked && !this.asleep ? [this.span(at, "open")] : [];
  }

  private span(at: number, ended: Span["ended"]): Span {
    return plainSpan(this.context, "masked", "masked", this.since, at, this.point, ended);
  }
}
