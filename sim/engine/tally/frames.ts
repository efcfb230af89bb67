import type { Deadline } from "./deadline.js";
import { Distribution } from "./distribution.js";

export const labelOf = (lane: Routine["lane"], name: string): string =>
  lane === "isr" ? `irq:${name}` : name;

/** Something that can have the CPU: the main program, sleep, a line's ISR or a type's handler. */
export class Routine {
  readonly duration = new Distribution();
  /** For a handler, from each first cause to its end. */
  readonly response = new Distribution();
  /** The meter point of the function that last served as this ISR or handler. */
  point = -1;
  /** Cycles on the CPU since the watchdog was fed, if `feeds` is up to date. */
  sinceFeed = 0;
  feeds = -1;
  /** For an ISR, the sum of `own` over its finished runs. */
  ownCycles = 0;
  /** Runs that went past their budget. */
  overruns = 0;
  /** Quicker to test than `lane`. */
  private readonly isHandler: boolean;

  constructor(
    readonly lane: "main" | "sleep" | "isr" | "handler",
    readonly name: string,
    readonly deadline?: Deadline,
  ) {
    this.isHandler = lane === "handler";
  }

  ran(start: number, end: number, cause: number): void {
    this.duration.add(end > start ? end - start : 0, start, this.point);
    if (this.isHandler === true) this.response.add(end - cause, cause, this.point);
  }

  /** `feeds` changes with each feed of the watchdog. */
  addSinceFeed(feeds: number, cycles: number): void {
    if (this.feeds === feeds) this.sinceFeed += cycles;
    else {
      this.feeds = feeds;
      this.sinceFeed = cycles;
    }
  }

  servedBy(point: number): void {
    this.point = point;
  }

  /** As reports and stalls name it. */
  get label(): string {
    return labelOf(this.lane, this.name);
  }
}

/** One run of an ISR or handler, or at the bottom of the stack the main program. */
export class Frame {
  start = 0;
  /** The request that this ISR serves, or the first cause of this handler's event. */
  cause = 0;
  /** For an ISR, the request of the ISR that set this one off, or else `cause`. */
  chainStart = 0;
  /** The innermost ISR that this is, or is inside. */
  isr: Frame | undefined = undefined;
  journey = 0;
  /** For an ISR, its cycles: those asleep and in handlers that it calls, but not of other ISRs. */
  own = 0;
  /** Cycles that a handler may take. */
  budget = Number.POSITIVE_INFINITY;
  /** Cycles of an injected stall that it has yet to do. */
  stallLeft = 0;
  /** The activity's `injectedCycles` as it began. */
  injectedBefore = 0;
  /** The part of `own` that was injected. */
  ownInjected = 0;
  /** Frames are used again, so this one is under way only if the stack's top is not below it. */
  above: Frame | undefined = undefined;

  constructor(
    public routine: Routine,
    readonly below?: Frame,
  ) {}

  /** Counts this run, which has ended or been cut short. */
  finish(end: number): void {
    this.routine.ran(this.start, end, this.cause);
    if (end - this.start > this.budget) this.routine.overruns++;
  }
}

/** The ISRs and handlers that are under way on one stack, above the main program. */
export class FrameStack {
  /** How many are under way. */
  depth = 0;
  top: Frame;
  readonly bottom: Frame;

  constructor(main: Routine) {
    this.top = this.bottom = new Frame(main);
  }

  /** Outermost first, without the main program. */
  get open(): Frame[] {
    const open: Frame[] = [];
    for (let frame = this.top; frame.below; frame = frame.below) open.push(frame);
    return open.reverse();
  }

  push(routine: Routine, start: number, cause: number): Frame {
    const below = this.top;
    below.above ??= new Frame(routine, below);
    const frame = below.above;
    this.depth++;
    frame.routine = routine;
    frame.start = start;
    frame.cause = cause;
    frame.journey = frame.own = frame.ownInjected = frame.stallLeft = 0;
    frame.budget = Number.POSITIVE_INFINITY;
    frame.isr = routine.lane === "isr" ? frame : below.isr;
    this.top = frame;
    return frame;
  }

  pop(): void {
    this.depth--;
    this.top = this.top.below as Frame;
  }

  reset(): void {
    this.depth = 0;
    this.top = this.bottom;
    this.top.stallLeft = 0;
  }
}
