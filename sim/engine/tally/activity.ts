import type { Span } from "../facts.js";
import { type Context, longestHold } from "./context.js";
import { type Frame, FrameStack, Task } from "./frames.js";
import { Sightings } from "./sightings.js";

/** Who has the CPU, and for how long. */
export class Activity {
  private readonly main = new Task("main", "main");
  private readonly sleep = new Task("sleep", "sleep");
  private readonly tasks = [this.main, this.sleep];
  private readonly frames = new FrameStack(this.main);
  asleep = false;
  isrCycles = 0;
  sleepCycles = 0;
  /** When the main program last fell asleep with no handler under way, having nothing to do. */
  restedAt = 0;
  /** When the main program last came out of a handler. Infinite while it is in one. */
  freeSince = 0;
  /** Finished runs that took too long: an ISR's cycles of its own, or a handler's past its budget. */
  readonly overstays = new Sightings<Task>();
  /** The length of the injected stall that began last. */
  lastStall = 0;
  private injectedCycles = 0;
  private injectedAtFeed = 0;
  private readonly longestHold: number;
  private sleptAt = 0;
  private sleepPoint = -1;
  /** The part of `sleepCycles` inside ISRs and handlers, which hold the loop up asleep as awake. */
  private heldAsleep = 0;
  private accountedTo = 0;
  private feeds = 0;

  constructor(private readonly context: Context) {
    this.longestHold = longestHold(context);
  }

  newTask(lane: "isr" | "handler", name: string): Task {
    const task = new Task(lane, name);
    this.tasks.push(task);
    return task;
  }

  /** The ISRs and handlers under way, outermost first. */
  get stack(): Frame[] {
    return this.frames.open;
  }

  get top(): Frame {
    return this.frames.top;
  }

  get running(): string {
    return this.asleep ? "sleep" : this.top.task.label;
  }

  /** Whether no ISR or handler is under way. */
  get inMain(): boolean {
    return this.frames.depth === 0;
  }

  /** The cycles for which the main program has slept with no handler under way. */
  get restCycles(): number {
    return this.sleepCycles - this.heldAsleep;
  }

  /** For how long a run of `task` that has not ended has gone on, or null. */
  runningMs(task: Task, at: number): number | null {
    const frame = this.stack.find((each) => each.task === task);
    return frame ? this.context.ms(Math.max(0, at - frame.start)) : null;
  }

  /** The runs of `task` that went past their budget, or are past it now. */
  overruns(task: Task, at: number): number {
    const open = this.stack.filter((each) => each.task === task && at - each.start > each.budget);
    return task.overruns + open.length;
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

  /** Books the time up to `at` to whatever has had the CPU. */
  account(at: number): void {
    const cycles = at - this.accountedTo;
    this.accountedTo = at;
    const { top } = this.frames;
    const isr = top.isr;
    let task = top.task;
    if (isr !== undefined) isr.own += cycles;
    if (top.stallLeft > 0) this.accountStall(cycles);
    if (this.asleep) {
      this.sleepCycles += cycles;
      if (this.frames.depth === 0) task = this.sleep;
      else this.heldAsleep += cycles;
    } else if (isr !== undefined) this.isrCycles += cycles;
    if (task.feeds === this.feeds) task.sinceFeed += cycles;
    else {
      task.feeds = this.feeds;
      task.sinceFeed = cycles;
    }
  }

  /** The CPU turns to `task` at `at`, and its own code begins at `start`. */
  push(task: Task, at: number, start: number, cause: number): Frame {
    this.account(at);
    const frame = this.frames.push(task, start, cause);
    frame.injectedBefore = this.injectedCycles;
    if (frame.isr === undefined) this.freeSince = Number.POSITIVE_INFINITY;
    return frame;
  }

  /** The innermost task's own code ended at `end`, and it gives up the CPU at `at`. */
  pop(at: number, end: number): void {
    this.account(at);
    const frame = this.top;
    frame.task.ran(frame, end);
    frame.task.ownCycles += frame.own;
    this.noteOverstay(frame, end, this.overstays);
    this.frames.pop();
    if (this.frames.depth === 0 && frame.isr === undefined) this.freeSince = at;
    this.context.observer?.(this.span(frame, this.frames.depth, end, "returned"));
  }

  /** Adds the runs under way that have already taken too long. */
  noteOpenOverstays(at: number, overstays: Sightings<Task>): void {
    this.account(at);
    for (const frame of this.stack) this.noteOverstay(frame, at, overstays);
  }

  fallAsleep(at: number, point: number): void {
    this.account(at);
    this.asleep = true;
    this.sleptAt = at;
    if (this.frames.depth === 0) this.restedAt = at;
    this.sleepPoint = point;
  }

  wake(at: number): void {
    this.account(at);
    this.asleep = false;
    this.context.observer?.(this.sleepSpan(at, "returned"));
  }

  /** The meter point to show for `task`, given that the CPU is at `point`. */
  pointOf(task: Task, point: number): number {
    if (task === this.sleep) return this.sleepPoint;
    return task === this.top.task || task.point < 0 ? point : task.point;
  }

  /** Begins a new count of what has had the CPU. */
  fed(at: number): void {
    this.account(at);
    this.injectedAtFeed = this.injectedCycles;
    this.feeds = (this.feeds + 1) & 0x3fff_ffff;
  }

  /** What has had the CPU since the last feed, longest first. */
  ranSinceFeed(at: number): Task[] {
    this.account(at);
    return this.tasks
      .filter((task) => task.feeds === this.feeds && task.sinceFeed > 0)
      .map((task, order) => ({ task, order }))
      .sort((a, b) => b.task.sinceFeed - a.task.sinceFeed || a.order - b.order)
      .map(({ task }) => task);
  }

  /** Innermost first, the order in which they would end. */
  openSpans(at: number, ended: Span["ended"]): Span[] {
    const spans = this.stack.map((frame, depth) => this.span(frame, depth, at, ended));
    if (this.asleep) spans.push(this.sleepSpan(at, ended));
    return spans.reverse();
  }

  reset(at: number): void {
    this.fed(at);
    for (const frame of this.stack) frame.task.ran(frame, at);
    this.frames.reset();
    this.freeSince = at;
    this.asleep = false;
  }

  private accountStall(cycles: number): void {
    const frame = this.top;
    const injected = Math.min(cycles, frame.stallLeft);
    frame.stallLeft -= injected;
    this.injectedCycles += injected;
    if (frame.isr) frame.isr.ownInjected += injected;
  }

  /** A run is put down to a stall if it would have been short enough without it. */
  private noteOverstay(frame: Frame, end: number, overstays: Sightings<Task>): void {
    const { task, start, own, budget } = frame;
    const length = end - start;
    const limit = this.longestHold;
    if (length > budget) {
      const injected = this.injectedCycles - frame.injectedBefore;
      const stall = length - injected <= budget ? this.lastStall : 0;
      overstays.note(task, start, task.point, length, budget, stall);
    } else if (own > limit && length > limit) {
      const size = Math.min(own, length);
      const stall = size - frame.ownInjected <= limit ? this.lastStall : 0;
      overstays.note(task, start, task.point, size, limit, stall);
    }
  }

  private span(frame: Frame, depth: number, end: number, ended: Span["ended"]): Span {
    const { task, start, cause, journey } = frame;
    const { ms, where } = this.context;
    const span: Span = {
      kind: "span",
      lane: task.lane === "isr" ? "isr" : "handler",
      name: task.name,
      startMs: ms(Math.min(start, end)),
      endMs: ms(end),
      depth,
      where: where(task.point),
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
