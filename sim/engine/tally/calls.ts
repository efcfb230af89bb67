import type { Span } from "../facts.js";
import type { Point } from "../program.js";
import { plainSpan } from "./activity.js";
import type { Context } from "./context.js";

/** The loop's phase and the firmware's call stack, for loops that trace them. */
export class Calls {
  private readonly stack: { start: number; point: number }[] = [];
  private phase: { start: number; name: string } | undefined = undefined;

  constructor(
    private readonly context: Context,
    private readonly points: readonly Point[],
  ) {}

  call(at: number, point: number): void {
    this.stack.push({ start: at, point });
    const { observer, ms } = this.context;
    observer?.({ kind: "entered", atMs: ms(at), what: "call", name: this.nameOf(point) });
  }

  /** Functions that were running when tracing began return without ever having been called. */
  return(at: number): void {
    const call = this.stack.pop();
    if (call) this.context.observer?.(this.callSpan(call, this.stack.length, at, "returned"));
  }

  enterPhase(at: number, name: string): void {
    const last = this.phase;
    if (last?.name === name) return;
    this.phase = { start: at, name };
    const { observer, ms } = this.context;
    if (last) observer?.(this.phaseSpan(last, at, "returned"));
    observer?.({ kind: "entered", atMs: ms(at), what: "phase", name });
  }

  /** Innermost first. */
  openSpans(at: number, ended: Span["ended"]): Span[] {
    const spans = this.stack.map((call, depth) => this.callSpan(call, depth, at, ended)).reverse();
    return this.phase ? [...spans, this.phaseSpan(this.phase, at, ended)] : spans;
  }

  reset(): void {
    this.stack.length = 0;
    this.phase = undefined;
  }

  private nameOf(point: number): string {
    return this.points[point]?.name || "(anonymous)";
  }

  private callSpan(
    { start, point }: { start: number; point: number },
    depth: number,
    end: number,
    ended: Span["ended"],
  ): Span {
    const name = this.nameOf(point);
    return { ...plainSpan(this.context, "call", name, start, end, point, ended), depth };
  }

  private phaseSpan(
    { start, name }: { start: number; name: string },
    end: number,
    ended: Span["ended"],
  ): Span {
    return plainSpan(this.context, "phase", name, start, end, -1, ended);
  }
}
