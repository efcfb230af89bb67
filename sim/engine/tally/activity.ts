import type { Span } from "../facts.js";
import { type Context, longestHold } from "./context.js";
import { CpuHistory } from "./cpu-history.js";
import { Deadline, type Explanation } from "./deadline.js";
import { type Frame, FrameStack, labelOf, Routine } from "./frames.js";
import { Occurrences } from "./occurrences.js";

/** Who has the CPU, and for how long. */
export class Activity {
  private readonly main = new Routine("main", "main");
  private readonly sleep = new Routine("sleep", "sleep");
  private readonly routines = [this.main, this.sleep];
  private readonly frames = new FrameStack(this.main);
  asleep = false;
  isrCycles = 0;
  sleepCycles = 0;
  /** When the main program last fell asleep with no handler under way, having nothing to do. */
  idleSleptAt = 0;
  /** When the main program last came out of a handler. Infinite while it is in one. */
  freeSince = 0;
  /** Finished runs that took too long: an ISR's cycles of its own, or a handler's past its budget. */
  readonly tooLong = new Occurrences<Routine>();
  /** The length of the injected stall that began last. */
  lastStall = 0;
  /** By the label of the routine that each is for. */
  readonly deadlines = new Map<string, Deadline>();
  private readonly history: CpuHistory | undefined = undefined;
  private injectedCycles = 0;
  private injectedAtFeed = 0;
  private readonly longestHold: number;
  private sleptAt = 0;
  private sleepPoint = -1;
  /** The part of `sleepCycles` inside ISRs and handlers, which blocks the loop as any work does. */
  private heldAsleep = 0;
  private accountedTo = 0;
  private feeds = 0;

  constructor(
    private readonly context: Context,
    deadlinesMs: Record<string, number>,
  ) {
    this.longestHold = longestHold(context);
    if (Object.keys(deadlinesMs).length === 0) return;
    const history = new CpuHistory();
    const explain = (from: number, to: number): Explanation => {
      if (to > this.accountedTo) this.account(to);
      return { use: history.between(from, to), lastStall: this.lastStall };
    };
    this.history = history;
    for (const [label, ms] of Object.entries(deadlinesMs)) {
      this.deadlines.set(label, new Deadline(context.cycles(ms), explain));
    }
  }

  newRoutine(lane: "isr" | "handler", name: string): Routine {
    const routine = new Routine(lane, name, this.deadlines.get(labelOf(lane, name)));
    this.routines.push(routine);
    return routine;
  }

  /** The ISRs and handlers under way, outermost first. */
  get stack(): Frame[] {
    return this.frames.open;
  }

  get top(): Frame {
    return this.frames.top;
  }

  get running(): string {
    return this.asleep ? "sleep" : this.top.routine.label;
  }

  /** Whether no ISR or handler is under way. */
  get inMain(): boolean {
    return this.frames.depth === 0;
  }

  /** The cycles for which the main program has slept with no handler under way. */
  get idleSleepCycles(): number {
    return this.sleepCycles - this.heldAsleep;
  }

  /** For how long a run of `routine` that has not ended has gone on, or null. */
  runningMs(routine: Routine, at: number): number | null {
    const frame = this.stack.find((each) => each.routine === routine);
    return frame ? this.context.ms(Math.max(0, at - frame.start)) : null;
  }

  /** The runs of `routine` that went past their budget, or are past it now. */
  overruns(routine: Routine, at: number): number {
    const open = this.stack.filter(
      (each) => each.routine === routine && at - each.start > each.budget,
    );
    return routine.overruns + open.length;
  }

  /** The length of the injected stall that is under way, or 0. */
  stallAt(at: number): number {
    this.account(at);
    const stalled = [this.frames.bottom, ...this.stack].some(({ stallLeft }) => stallLeft > 0);
    return stalled ? this.lastStall : 0;
  }

  /** The cycles that injected stalls have taken since the last feed. */
  get injectedSinceFeed(): number {
    return this.injectedCycles - this.injectedAtFeed;
  }

  /** The running code begins an injected stall. */
  stall(at: number, cycles: number): void {
    this.account(at);
    this.top.stallLeft += cycles;
    this.lastStall = cycles;
  }

  /** Adds the time up to `at` to the routine that has had the CPU. */
  account(at: number): void {
    const cycles = at - this.accountedTo;
    if (cycles === 0) return;
    this.accountedTo = at;
    const { top } = this.frames;
    const isr = top.isr;
    let routine = top.routine;
    if (isr !== undefined) isr.own += cycles;
    const injected = top.stallLeft > 0 ? this.accountStall(cycles) : 0;
    if (this.asleep === true) {
      this.sleepCycles += cycles;
      if (this.frames.depth === 0) routine = this.sleep;
      else this.heldAsleep += cycles;
    } else if (isr !== undefined) this.isrCycles += cycles;
    this.history?.add(routine, at, injected);
    routine.addSinceFeed(this.feeds, cycles);
  }

  /** What `account` would make of the two totals. It changes nothing. */
  totalsAt(at: number): { isrCycles: number; sleepCycles: number } {
    const cycles = at - this.accountedTo;
    return {
      isrCycles: this.isrCycles + (this.top.isr && !this.asleep ? cycles : 0),
      sleepCycles: this.sleepCycles + (this.asleep ? cycles : 0),
    };
  }

  /** The CPU turns to `routine` at `at`, and its own code begins at `start`. */
  push(routine: Routine, at: number, start: number, cause: number): Frame {
    this.account(at);
    const frame = this.frames.push(routine, start, cause);
    frame.injectedBefore = this.injectedCycles;
    if (frame.isr === undefined) this.freeSince = Number.POSITIVE_INFINITY;
    return frame;
  }

  /** The innermost routine's own code ended at `end`, and it gives up the CPU at `at`. */
  pop(at: number, end: number): void {
    this.account(at);
    const frame = this.top;
    frame.finish(end);
    frame.routine.deadline?.finish(frame.cause, end);
    frame.routine.ownCycles += frame.own;
    this.noteIfTooLong(frame, end, this.tooLong);
    this.frames.pop();
    if (this.frames.depth === 0 && frame.isr === undefined) this.freeSince = at;
    this.context.observer?.(this.span(frame, this.frames.depth, end, "returned"));
  }

  /** Whether `countIsr` and `countHandler` may stand for `push` and `pop`, for an ISR of that length. */
  needsNoFrames(isrCycles: number): boolean {
    const isInMain = this.inMain && this.asleep === false && this.top.stallLeft === 0;
    return isInMain && this.history === undefined && isrCycles <= this.longestHold;
  }

  /** An ISR has had the CPU from the last `account` until `at`. Its own code ran from `start` to `end`. */
  countIsr(routine: Routine, start: number, end: number, at: number): void {
    const cycles = at - this.accountedTo;
    this.accountedTo = at;
    this.isrCycles += cycles;
    routine.ownCycles += cycles;
    routine.addSinceFeed(this.feeds, cycles);
    routine.ran(start, end, start);
  }

  /** The main program has called a handler, which ran within its budget and was not interrupted. */
  countHandler(routine: Routine, cause: number, start: number, end: number): void {
    this.main.addSinceFeed(this.feeds, start - this.accountedTo);
    this.accountedTo = this.freeSince = end;
    routine.addSinceFeed(this.feeds, end - start);
    routine.ran(start, end, cause);
  }

  /** Adds the runs under way that have already taken too long. */
  noteOpenIfTooLong(at: number, tooLong: Occurrences<Routine>): void {
    this.account(at);
    for (const frame of this.stack) this.noteIfTooLong(frame, at, tooLong);
  }

  fallAsleep(at: number, point: number): void {
    this.account(at);
    this.asleep = true;
    this.sleptAt = at;
    if (this.frames.depth === 0) this.idleSleptAt = at;
    this.sleepPoint = point;
  }

  wake(at: number): void {
    this.account(at);
    this.asleep = false;
    this.context.observer?.(this.sleepSpan(at, "returned"));
  }

  /** The meter point to show for `routine`, given that the CPU is at `point`. */
  pointOf(routine: Routine, point: number): number {
    if (routine === this.sleep) return this.sleepPoint;
    return routine === this.top.routine || routine.point < 0 ? point : routine.point;
  }

  /** Begins a new count of what has had the CPU. */
  fed(at: number): void {
    this.account(at);
    this.injectedAtFeed = this.injectedCycles;
    this.feeds = (this.feeds + 1) & 0x3fff_ffff;
  }

  /** What has had the CPU since the last feed, longest first. */
  ranSinceFeed(at: number): Routine[] {
    this.account(at);
    return this.routines
      .filter((routine) => routine.feeds === this.feeds && routine.sinceFeed > 0)
      .map((routine, order) => ({ routine, order }))
      .sort((a, b) => b.routine.sinceFeed - a.routine.sinceFeed || a.order - b.order)
      .map(({ routine }) => routine);
  }

  /** Innermost first, the order in which they would end. */
  openSpans(at: number, ended: Span["ended"]): Span[] {
    const spans = this.stack.map((frame, depth) => this.span(frame, depth, at, ended));
    if (this.asleep) spans.push(this.sleepSpan(at, ended));
    return spans.reverse();
  }

  reset(at: number): void {
    this.fed(at);
    for (const frame of this.stack) {
      frame.finish(at);
      frame.routine.deadline?.lose("reset", frame.cause, at);
    }
    this.frames.reset();
    this.freeSince = at;
    this.asleep = false;
  }

  /** Returns how many of the cycles were injected. */
  private accountStall(cycles: number): number {
    const frame = this.top;
    const injected = Math.min(cycles, frame.stallLeft);
    frame.stallLeft -= injected;
    this.injectedCycles += injected;
    if (frame.isr) frame.isr.ownInjected += injected;
    return injected;
  }

  /** A stall is the cause if the run would have been short enough without it. */
  private noteIfTooLong(frame: Frame, end: number, tooLong: Occurrences<Routine>): void {
    const { routine, start, own, budget } = frame;
    const length = end - start;
    const limit = this.longestHold;
    if (length > budget) {
      const injected = this.injectedCycles - frame.injectedBefore;
      const stall = length - injected <= budget ? this.lastStall : 0;
      tooLong.note(routine, start, routine.point, length, budget, stall);
    } else if (own > limit && length > limit) {
      const size = Math.min(own, length);
      const stall = size - frame.ownInjected <= limit ? this.lastStall : 0;
      tooLong.note(routine, start, routine.point, size, limit, stall);
    }
  }

  private span(frame: Frame, depth: number, end: number, ended: Span["ended"]): Span {
    const { routine, start, cause, journey } = frame;
    const { ms, where } = this.context;
    const span: Span = {
      kind: "span",
      lane: routine.lane === "isr" ? "isr" : "handler",
      name: routine.name,
      startMs: ms(Math.min(start, end)),
      endMs: ms(end),
      depth,
      where: where(routine.point),
      ended,
      causeMs: ms(cause),
    };
    if (journey > 0) span.journey = journey;
    if (end - start > frame.budget) span.overrun = true;
    return span;
  }

  private sleepSpan(end: number, ended: Span["ended"]): Span {
    return plainSpan(this.context, "sleep", "sleep", this.sleptAt, end, this.sleepPoint, ended);
  }
}

export function plainSpan(
  { ms, where }: Context,
  lane: Span["lane"],
  name: string,
  start: number,
  end: number,
  point: number,
  ended: Span["ended"],
): Span {
  const [startMs, endMs] = [ms(start), ms(end)];
  return { kind: "span", lane, name, startMs, endMs, depth: 0, where: where(point), ended };
}
