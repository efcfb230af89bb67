import type { Span } from "../facts.js";
import { type Context, longestHold } from "./context.js";
import { Distribution } from "./distribution.js";
import { Sightings } from "./sightings.js";

/** Something that can have the CPU: the main program, sleep, a line's ISR or a type's handler. */
export class Task {
  readonly duration = new Distribution();
  /** The meter point of the function that last served as this ISR or handler. */
  point = -1;
  /** Cycles on the CPU since the watchdog was fed, if `feeds` is up to date. */
  sinceFeed = 0;
  feeds = -1;
  /** For an ISR, the sum of `own` over its finished runs. */
  ownCycles = 0;
  /** Runs that went past their budget. */
  overruns = 0;

  constructor(
    readonly lane: "main" | "sleep" | "isr" | "handler",
    readonly name: string,
  ) {}

  /** Counts a run that has ended or been cut short. */
  ran({ start, budget }: Frame, end: number): void {
    this.duration.add(end > start ? end - start : 0, start, this.point);
    if (end - start > budget) this.overruns++;
  }

  servedBy(point: number): void {
    this.point = point;
  }

  /** As reports and stalls name it. */
  get label(): string {
    return this.lane === "isr" ? `irq:${this.name}` : this.name;
  }
}

/** One run of an ISR or handler, or at the bottom of the stack the main program. */
class Frame {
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

  constructor(public task: Task) {}
}

/** Who has the CPU, and for how long. */
export class Activity {
  private readonly main = new Task("main", "main");
  private readonly sleep = new Task("sleep", "sleep");
  private readonly tasks = [this.main, this.sleep];
  /** Frames are used again, so those above `depth` mean nothing. */
  private readonly frames = [new Frame(this.main)];
  private depth = 0;
  top = this.frames[0] as Frame;
  asleep = false;
  isrCycles = 0;
  sleepCycles = 0;
  /** When the main program last fell asleep with no handler under way, having nothing to do. */
  restedAt = 0;
  /** When the main program last came out of a handler. Infinite while it is in one. */
  freeSince = 0;
  /** Finished runs that took too long: an ISR's cycles of its own, or a handler's past its budget. */
  readonly overstays = new Sightings<Task>();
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
    return this.frames.slice(1, this.depth + 1);
  }

  get running(): string {
    return this.asleep ? "sleep" : this.top.task.label;
  }

  /** Whether no ISR or handler is under way. */
  get inMain(): boolean {
    return this.depth === 0;
  }

  /** The cycles for which the main program has slept with no handler under way. */
  get restCycles(): number {
    return this.sleepCycles - this.heldAsleep;
  }

  /** Books the time up to `at` to whatever has had the CPU. */
  account(at: number): void {
    const cycles = at - this.accountedTo;
    this.accountedTo = at;
    const isr = this.top.isr;
    let task = this.top.task;
    if (isr !== undefined) isr.own += cycles;
    if (this.asleep) {
      this.sleepCycles += cycles;
      if (this.depth === 0) task = this.sleep;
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
    const below = this.top;
    if (++this.depth === this.frames.length) this.frames.push(new Frame(task));
    const frame = this.frames[this.depth] as Frame;
    frame.task = task;
    frame.start = start;
    frame.cause = cause;
    frame.journey = 0;
    frame.own = 0;
    frame.budget = Number.POSITIVE_INFINITY;
    frame.isr = task.lane === "isr" ? frame : below.isr;
    if (frame.isr === undefined) this.freeSince = Number.POSITIVE_INFINITY;
    this.top = frame;
    return frame;
  }

  /** The innermost task's own code ended at `end`, and it gives up the CPU at `at`. */
  pop(at: number, end: number): void {
    this.account(at);
    const frame = this.top;
    frame.task.ran(frame, end);
    frame.task.ownCycles += frame.own;
    this.noteOverstay(frame, end, this.overstays);
    this.top = this.frames[--this.depth] as Frame;
    if (this.depth === 0 && frame.isr === undefined) this.freeSince = at;
    this.context.observer?.(this.span(frame, this.depth, end, "returned"));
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
    if (this.depth === 0) this.restedAt = at;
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
    this.depth = 0;
    this.freeSince = at;
    this.top = this.frames[0] as Frame;
    this.asleep = false;
  }

  private noteOverstay(frame: Frame, end: number, overstays: Sightings<Task>): void {
    const { task, start, own, budget } = frame;
    const length = end - start;
    if (length > budget) overstays.note(task, start, task.point, length, budget);
    else if (own > this.longestHold && length > this.longestHold) {
      overstays.note(task, start, task.point, Math.min(own, length), this.longestHold);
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
