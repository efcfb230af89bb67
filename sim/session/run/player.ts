import type { Advance } from "../../engine/live/commands.js";
import type { PauseOn, StepTarget } from "../../engine/live/views.js";
import type { ResetReport } from "../../engine/report.js";
import type { Input, Step } from "../../engine/scenario.js";
import { Superseded } from "./latest-only.js";
import type { LiveRun } from "./live-run.js";
import { Pace } from "./pace.js";
import type { Playback, Side, Speed } from "./playback.js";

/** Wall time between states. For a moment after an input they come sooner, to show its effect. */
const FRAME_MS = 50;
const PROMPT_FRAME_MS = 8;
const PROMPT_FOR_MS = 40;
const STEP_LIMIT_MS = 60_000;

/** What carries over from one run to the next. */
export type Settings = Pick<Playback, "speed" | "pauseOn" | "pausedBy">;

/** The run hurries to `seekMs`, and pauses once on reaching `endMs`. */
export interface Bounds {
  seekMs: number;
  endMs?: number;
}

export interface Audience {
  /** Wall time between states, if not the usual. */
  frameMs?(): number;
  /** The run has moved, or its playback has changed. */
  changed(): void;
  reset(side: Side, reset: ResetReport): void;
  stopped(error: unknown): void;
}

interface Chore {
  work(): Promise<void>;
  fail(error: unknown): void;
}

/**
 * Plays one run against the wall clock. The engine only ever hears "run on to this moment", so
 * neither the speed nor a pause can change what happens in it.
 */
export class Player {
  /** Settles once the run has come to `seekMs`. */
  readonly arrived: Promise<void>;
  private readonly settings: Settings;
  /** What must happen between two advances, in order. */
  private readonly chores: Chore[] = [];
  private readonly seekMs: number;
  /** Infinite if there is no end, or it has been reached. */
  private endMs: number;
  private seeking = true;
  private ended: { error: unknown } | null = null;
  private watched = true;
  /** Null while time stands still, so that it starts afresh. */
  private pace: Pace | null = null;
  private overrulings = 0;
  private shownMs = 0;
  private promptUntilMs = 0;
  private wake = (): void => {};

  constructor(
    readonly run: LiveRun,
    { speed, pauseOn, pausedBy }: Settings,
    { seekMs, endMs = 0 }: Bounds,
    private readonly audience: Audience,
  ) {
    this.settings = { speed, pauseOn, pausedBy };
    this.seekMs = seekMs;
    this.endMs = run.cycleOf(endMs) > run.cycleOf(seekMs) ? endMs : Number.POSITIVE_INFINITY;
    this.arrived = this.between(() => this.seek(seekMs));
    this.arrived.catch(() => {});
    void this.drive();
  }

  /** Where the run is, or is hurrying to. */
  get presentMs(): number {
    return this.seeking && !this.ended ? this.seekMs : this.run.atMs;
  }

  get playback(): Playback {
    const { speed, pauseOn, pausedBy } = this.settings;
    const playing = pausedBy ? "paused" : "running";
    const status = this.ended ? "stopped" : this.seeking ? "seeking" : playing;
    const pace = status === "running" ? this.pace : null;
    const measured = { actualSpeed: pace?.actualSpeed ?? 0, behind: pace?.behind ?? false };
    const inputsAhead = this.run.inputsAhead(this.presentMs);
    return { status, pausedBy, speed, pauseOn, ...measured, inputsAhead };
  }

  input(input: Input): Promise<Step> {
    this.run.checkRoom();
    return this.between(async () => {
      // The run may be most of a frame late, which would shorten or stretch a press.
      if (this.playing && this.settings.speed !== "max") await this.play();
      this.promptUntilMs = performance.now() + PROMPT_FOR_MS;
      return this.run.input(input);
    });
  }

  /** Like `resume`, it ends any step that is under way or waiting. */
  pause(): Promise<void> {
    this.overrulings++;
    return this.adjust({ pausedBy: "user" });
  }

  resume(): Promise<void> {
    this.overrulings++;
    return this.adjust({ pausedBy: null });
  }

  setSpeed(speed: Speed): Promise<void> {
    return this.adjust({ speed });
  }

  setPauseOn(pauseOn: Partial<PauseOn>): Promise<void> {
    return this.adjust({ pauseOn: { ...this.settings.pauseOn, ...pauseOn } });
  }

  /** Time stands still while nobody watches. */
  setWatched(watched: boolean): void {
    this.watched = watched;
    this.wake();
  }

  step(until: StepTarget): Promise<void> {
    const { overrulings } = this;
    return this.between(async () => {
      const toMs = this.run.atMs + STEP_LIMIT_MS;
      while (overrulings === this.overrulings) {
        this.settings.pausedBy = "user";
        const { arrived, halt } = await this.advance({ toMs, until });
        if (halt || arrived) break;
      }
      this.show();
    });
  }

  /** Does `work` while both sides stand at the same moment, after all that was asked before. */
  between<T>(work: () => Promise<T>): Promise<T> {
    if (this.ended) return Promise.reject(this.ended.error);
    return new Promise((resolve, fail) => {
      this.chores.push({ work: () => work().then(resolve), fail });
      this.wake();
    });
  }

  close(): void {
    this.end(new Superseded());
    this.run.close();
  }

  private get playing(): boolean {
    return this.settings.pausedBy === null && this.watched;
  }

  private get frameMs(): number {
    const usualMs = this.audience.frameMs?.() ?? FRAME_MS;
    return performance.now() < this.promptUntilMs
      ? (usualMs * PROMPT_FRAME_MS) / FRAME_MS
      : usualMs;
  }

  /** A setting outlasts the run, so it is taken even when the run has stopped. */
  private async adjust(settings: Partial<Settings>): Promise<void> {
    Object.assign(this.settings, settings);
    if (this.ended || this.seeking) return this.show();
    await this.between(async () => {
      this.pace = null;
      this.show();
    });
  }

  private async drive(): Promise<void> {
    let chore: Chore | undefined;
    try {
      while (!this.ended) {
        chore = this.chores.shift();
        if (chore) await chore.work();
        else if (this.playing) await this.frame();
        else await this.standStill();
      }
    } catch (error) {
      const unexpected = !this.ended;
      this.end(error);
      chore?.fail(this.ended?.error);
      if (unexpected) this.audience.stopped(error);
    }
  }

  private async seek(toMs: number): Promise<void> {
    while (!(await this.run.advance({ toMs, seekMs: toMs })).arrived) this.show();
    // The first state then shows the queues, and the first input finds its ISR attached.
    if (toMs === 0 && this.playing) await this.boot();
    this.seeking = false;
    this.show();
  }

  private async boot(): Promise<void> {
    const { speed } = this.settings;
    const toMs = FRAME_MS * Math.min(1, speed === "max" ? 1 : speed);
    while (this.playing && !(await this.advance({ toMs })).arrived);
  }

  private async frame(): Promise<void> {
    const startedMs = performance.now();
    const { frameMs } = this;
    if (!(await this.play())) return;
    // A flood of inputs wakes the player far more often than anybody can look.
    if (performance.now() - this.shownMs >= PROMPT_FRAME_MS / 2) this.show();
    await this.nap(startedMs + frameMs - performance.now());
  }

  /** Returns whether the run has caught up with the wall clock, or has halted. */
  private async play(): Promise<boolean> {
    this.pace ??= new Pace(this.settings.speed, this.run.atMs);
    const { arrived, halt } = await this.advance({ toMs: this.pace.dueMs });
    this.pace.reached(this.run.atMs);
    if (halt) this.show();
    return arrived || halt !== null;
  }

  private async advance(advance: Advance) {
    const toMs = Math.min(advance.toMs, this.endMs);
    const went = await this.run.advance({ ...advance, toMs, pauseOn: this.settings.pauseOn });
    const isAtEnd = this.run.cycleOf(this.run.atMs) >= this.run.cycleOf(this.endMs);
    if (isAtEnd) this.endMs = Number.POSITIVE_INFINITY;
    const moved = { ...went, halt: isAtEnd ? ("end" as const) : went.halt };
    if (moved.halt) this.settings.pausedBy = moved.halt;
    for (const [side, reset] of moved.resets) this.audience.reset(side, reset);
    const overdue = performance.now() - this.shownMs >= this.frameMs;
    if (overdue && !this.seeking && !moved.arrived && !moved.halt) this.show();
    return moved;
  }

  private show(): void {
    this.shownMs = performance.now();
    if (!(this.ended?.error instanceof Superseded)) this.audience.changed();
  }

  private standStill(): Promise<void> {
    this.pace = null;
    return this.nap();
  }

  /** Until `wake`, or for `ms` at most. */
  private nap(ms?: number): Promise<void> {
    return new Promise((resolve) => {
      // Node 22 and later print a warning for a delay below 0.
      const timer = ms === undefined ? undefined : setTimeout(resolve, Math.max(0, ms));
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
      if (this.chores.length > 0 || this.ended) this.wake();
    });
  }

  private end(error: unknown): void {
    this.ended ??= { error };
    for (const chore of this.chores.splice(0)) chore.fail(this.ended.error);
    this.wake();
  }
}
