import type { Activity } from "../activity.js";
import type { Context } from "../context.js";
import type { Routine } from "../frames.js";

/** CPU time after which code that has not returned is reported. */
const SOON_MS = 1000;
/** The same for a handler in one long wait, and for set-up that reads or writes something. */
const LATE_MS = 10_000;
/** Stands for the set-up statement while the top level of a file runs, before `main`. */
const TOP_LEVEL = -2;

/** One run of an ISR or a handler, or one statement of main's set-up, as the samples saw it. */
interface Run {
  routine: Routine;
  /** The frame's start, or the set-up statement's meter point. */
  id: number;
  since: number;
  /** Its cycles on the CPU, and how many of those were in the `busy` or `delay` under way. */
  ran: number;
  waited: number;
  /** The earliest meter point seen at the least call depth, which is in the outermost loop. */
  point: number;
  callDepth: number;
  hasInput: boolean;
  hasOutput: boolean;
}

export interface Hang {
  routine: Routine;
  since: number;
  point: number;
}

/** Watches, by sampling, for a handler, an ISR or a set-up statement that does not end. */
export class Hangs {
  /** By depth in the stack of ISRs and handlers. The set-up is at 0. */
  private readonly runs: (Run | undefined)[] = [];
  private sampledAt = 0;
  private mainReturned = false;

  constructor(
    private readonly context: Context,
    private readonly activity: Activity,
  ) {}

  sample(at: number, point: number, callDepth: number, setUp: number, waited: number): void {
    const { activity, runs } = this;
    const { top, inMain } = activity;
    const period = at - this.sampledAt;
    this.sampledAt = at;
    const statement = callDepth === 0 && point >= 0 && !this.mainReturned ? TOP_LEVEL : setUp;
    if (runs[0] && inMain && runs[0].id !== statement) runs[0] = undefined;
    if (inMain ? statement === -1 : at <= top.start) return;
    if (activity.stallAt(at) > 0) return;

    const depth = activity.stack.length;
    const id = inMain ? statement : top.start;
    const run = runs[depth];
    if (run?.id !== id || run.routine !== top.routine) {
      const since = inMain ? at - waited : top.start;
      const seen = { point, callDepth, hasInput: false, hasOutput: false };
      runs[depth] = { routine: top.routine, id, since, ran: 0, waited: 0, ...seen };
      return;
    }
    run.ran += period;
    run.waited = waited;
    if (callDepth < run.callDepth || (callDepth === run.callDepth && point < run.point)) {
      run.point = point;
      run.callDepth = callDepth;
    }
  }

  input(): void {
    if (this.runs[0]) this.runs[0].hasInput = true;
  }

  output(): void {
    if (this.runs[0] && this.activity.inMain) this.runs[0].hasOutput = true;
  }

  finish(): void {
    this.mainReturned = true;
    this.runs[0] = undefined;
  }

  reset(): void {
    this.mainReturned = false;
    this.runs.length = 0;
  }

  /** The innermost code that is hanging now. */
  current(): Hang | undefined {
    const frames = this.activity.stack;
    for (let depth = frames.length; depth > 0; depth--) {
      const run = this.runs[depth];
      const frame = frames[depth - 1];
      if (run && run.id === frame?.start && run.routine === frame.routine) {
        if (this.loopedFor(run, SOON_MS) || run.ran >= this.context.cycles(LATE_MS)) return run;
      }
    }
    const setUp = this.runs[0];
    // Code that handles events, or that both reads and writes, is a main loop wherever it stands.
    if (!setUp || this.activity.freeSince > setUp.since) return undefined;
    if (setUp.hasInput && setUp.hasOutput) return undefined;
    if (!this.loopedFor(setUp, setUp.hasInput || setUp.hasOutput ? LATE_MS : SOON_MS))
      return undefined;
    return { ...setUp, point: setUp.callDepth === 1 && setUp.id >= 0 ? setUp.id : setUp.point };
  }

  private loopedFor({ ran, waited }: Run, leastMs: number): boolean {
    return ran - waited >= this.context.cycles(leastMs);
  }
}
