import type { Span } from "../facts.js";
import { plainSpan } from "./activity.js";
import type { Context } from "./context.js";
import { Distribution } from "./distribution.js";

/** How long interrupts were held back. A masked sleep holds none back: a request ends it. */
export class Masking {
  readonly lengths = new Distribution();
  masked = false;
  point = -1;
  private since = 0;
  private asleep = false;
  /** Cycles of this stretch from before its last sleep. */
  private earlier = 0;

  constructor(private readonly context: Context) {}

  mask(at: number, point: number): void {
    this.masked = true;
    this.point = point;
    this.since = at;
    this.earlier = 0;
  }

  unmask(at: number, ended: Span["ended"] = "returned"): void {
    if (!this.masked) return;
    const length = this.lengthAt(at);
    this.lengths.add(length, at - length, this.point);
    if (!this.asleep) this.context.observer?.(this.span(at, ended));
    this.masked = false;
    this.asleep = false;
  }

  fallAsleep(at: number): void {
    if (!this.masked) return;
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

  openSpans(at: number): Span[] {
    return this.masked && !this.asleep ? [this.span(at, "open")] : [];
  }

  private span(at: number, ended: Span["ended"]): Span {
    return plainSpan(this.context, "masked", "masked", this.since, at, this.point, ended);
  }
}
