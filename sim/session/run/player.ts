import pLimit from "p-limit";
import type { Advance } from "../../engine/live/commands.js";
import type { PauseOn, StepTarget } from "../../engine/live/views.js";
import type { ResetReport } from "../../engine/report.js";
import type { Input, Step } from "../../engine/scenario.js";
import { Superseded } from "../protocol/request-error.js";
import { fasterSpeed, nextLookMs } from "./lesson-end.js";
import type { AdvanceResult, LiveRun } from "./live-run.js";
import { checkModelTakes } from "./model-steps.js";
import { Pace } from "./pace.js";
import type { Playback, Side, Speed } from "./playback.js";

/** Wall time between states. For a moment after an input they come sooner, to show its effect. */
const FRAME_MS = 50;
const PROMPT_FRAME_MS = 8;
const PROMPT_FOR_MS = 40;
const STEP_LIMIT_MS = 60_000;

/** What carries over from one run to the next. */
export type Settings = Pick<Playback, "speed" | "pauseOn" | "pausedBy">;

/** The run goes to `seekMs` at full speed, and pauses once on reaching `endMs`. */
export interface Bounds {
  seekMs: number;
  endMs?: number;
  /** While `hasHappened` is false the end is put off, and a run at the lab's `speed` goes faster. */
  lesson?: { speed: number; hasHappened(): boolean };
}

type Moved = Omit<AdvanceResult, "pausedBy"> & Pick<Playback, "pausedBy">;

export interface PlayerListener {
  /** Wall time between states, if not the usual. */
  frameMs?(): number;
  /** The run has moved, or its playback has changed. */
  changed(): void;
  reset(side: Side, reset: ResetReport): void;
  stopped(error: unknown): void;
}

/**
 * Plays one run against the wall clock. The engine is only ever told "run to this moment", so
 * neither the speed nor a pause can change what happens in it.
 */
export class Player {
  /** Settles once the run has come to `seekMs`. */
  readonly arrived: Promise<void>;
  private readonly settings: Settings;
  /** Frames and requests use the run one at a time, so a request falls between two advances. */
  private readonly queue = pLimit(1);
  private readonly seekMs: number;
  /** Infinite if there is no end, or it has been reached. */
  private endMs: number;
  private readonly firstEndMs: number;
  private readonly lesson: Bounds["lesson"];
  /** The speed in place of the lab's own, while the end is put off. */
  private faster: number | null = null;
  private seeking = true;
  private ended: { error: unknown } | null = null;
  private watched = true;
  /** Null while time stands still, so that a pause does not count as lateness. */
  private pace: Pace | null = null;
  /** Counts pauses and resumes, each of which cancels the steps before it. */
  private cancellations = 0;
  private shownMs = 0;
  private promptUntilMs = 0;
  private wake = (): void => {};

  constructor(
    readonly run: LiveRun,
    { speed, pauseOn, pausedBy }: Settings,
    { seekMs, endMs = 0, lesson }: Bounds,
    private readonly listener: PlayerListener,
  ) {
    this.settings = { speed, pauseOn, pausedBy };
    this.seekMs = seekMs;
    this.firstEndMs = endMs;
    this.lesson = lesson;
    this.endMs = run.cycleOf(endMs) > 0 ? endMs : Number.POSITIVE_INFINITY;
    this.arrived = this.betweenAdvances(() => this.seek(seekMs));
    this.arrived.catch(() => {});
    void this.loop();
  }

  /** Where the run is, or the target of its seek. */
  get presentMs(): number {
    return this.seeking && !this.ended ? this.seekMs : this.run.atMs;
  }

  /** What the next run inherits. */
  get chosen(): Settings {
    return { ...this.settings };
  }

  get playback(): Playback {
    const { pauseOn, pausedBy } = this.settings;
    const speed = this.faster ?? this.settings.speed;
    const playing = pausedBy ? "paused" : "running";
    const status = this.ended ? "stopped" : this.seeking ? "seeking" : playing;
    const pace = status === "running" ? this.pace : null;
    const measured = { actualSpeed: pace?.actualSpeed ?? 0, behind: pace?.behind ?? false };
    const inputsAhead = this.run.inputsAhead(this.presentMs);
    const seekMs = status === "seeking" ? this.seekMs : undefined;
    return { status, pausedBy, seekMs, speed, pauseOn, ...measured, inputsAhead };
  }

  input(input: Input): Promise<Step> {
    this.run.checkRoom();
    checkModelTakes(input, this.run.snapshots.a);
    return this.betweenAdvances(async () => {
      // The run may be most of a frame late, which would shorten or stretch a press.
      if (this.playing && this.settings.speed !== "max") await this.play();
      this.promptUntilMs = performance.now() + PROMPT_FOR_MS;
      return this.run.input(input);
    });
  }

  /** Like `resume`, it ends any step that is under way or waiting. */
  pause(): Promise<void> {
    this.cancellations++;
    return this.adjust({ pausedBy: "user" });
  }

  resume(): Promise<void> {
    this.cancellations++;
    return this.adjust({ pausedBy: null });
  }

  setSpeed(speed: Speed): Promise<void> {
    this.faster = null;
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
    const { cancellations } = this;
    return this.betweenAdvances(async () => {
      const toMs = this.run.atMs + STEP_LIMIT_MS;
      while (cancellations === this.cancellations) {
        this.settings.pausedBy = "user";
        const { arrived, pausedBy } = await this.advance({ toMs, until });
        if (pausedBy || arrived) break;
      }
      this.show();
    });
  }

  /** Does `work` while both sides are at the same moment, after all that was asked before. */
  betweenAdvances<T>(work: () => Promise<T>): Promise<T> {
    this.wake();
    return this.enqueue(work);
  }

  close(): void {
    this.end(new Superseded());
    this.run.close();
  }

  private get playing(): boolean {
    return this.settings.pausedBy === null && this.watched;
  }

  private get frameMs(): number {
    const usualMs = this.listener.frameMs?.() ?? FRAME_MS;
    return performance.now() < this.promptUntilMs
      ? (usualMs * PROMPT_FRAME_MS) / FRAME_MS
      : usualMs;
  }

  /** The next run inherits the settings, so they change even when this run has stopped. */
  private async adjust(settings: Partial<Settings>): Promise<void> {
    Object.assign(this.settings, settings);
    if (this.ended || this.seeking) return this.show();
    await this.betweenAdvances(async () => {
      this.pace = null;
      this.show();
    });
  }

  /** An error in `work` ends the run, and all that is queued behind it rejects with that error. */
  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    return this.queue(async () => {
      if (this.ended) throw this.ended.error;
      try {
        return await work();
      } catch (error) {
        const wasRunning = !this.ended;
        const reason = this.end(error);
        if (wasRunning) this.listener.stopped(error);
        throw reason;
      }
    });
  }

  private async loop(): Promise<void> {
    while (!this.ended) {
      const woken = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      const sleepMs = await this.enqueue(() => this.frame()).catch(() => 0);
      if (sleepMs === 0) continue;
      const timer = sleepMs === null ? undefined : setTimeout(this.wake, sleepMs);
      await woken;
      clearTimeout(timer);
    }
  }

  private async seek(toMs: number): Promise<void> {
    const { run } = this;
    const goTo = async (atMs: number): Promise<void> => {
      while (!(await run.advance({ toMs: atMs, seekMs: toMs })).arrived) this.show();
    };
    // The lesson is looked at where a run that plays would look, so an end that is still ahead stays.
    while (run.cycleOf(this.endMs) <= run.cycleOf(toMs)) {
      await goTo(this.endMs);
      this.putEndOff();
    }
    await goTo(toMs);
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

  /** Returns the wall time until the next frame, or null if time stands still. */
  private async frame(): Promise<number | null> {
    // Requests go first.
    if (this.queue.pendingCount > 0) return 0;
    if (!this.playing) {
      this.pace = null;
      return null;
    }
    const nextMs = performance.now() + this.frameMs;
    if (!(await this.play())) return 0;
    // A flood of inputs wakes the player far more often than anybody can look.
    if (performance.now() - this.shownMs >= PROMPT_FRAME_MS / 2) this.show();
    return Math.max(1, nextMs - performance.now());
  }

  /** Returns whether the run has caught up with the wall clock, or has paused. */
  private async play(): Promise<boolean> {
    this.pace ??= new Pace(this.faster ?? this.settings.speed, this.run.atMs);
    const { arrived, pausedBy } = await this.advance({ toMs: this.pace.dueMs });
    this.pace?.reached(this.run.atMs);
    if (pausedBy) this.show();
    return arrived || pausedBy !== null;
  }

  private async advance(advance: Advance): Promise<Moved> {
    const toMs = Math.min(advance.toMs, this.endMs);
    const went = await this.run.advance({ ...advance, toMs, pauseOn: this.settings.pauseOn });
    const isDue = this.run.cycleOf(this.run.atMs) >= this.run.cycleOf(this.endMs);
    const isAtEnd = isDue && !this.putEndOff();
    const moved: Moved = {
      ...went,
      arrived: went.arrived && (isAtEnd || toMs === advance.toMs),
      pausedBy: isAtEnd ? "end" : went.pausedBy,
    };
    if (moved.pausedBy) this.settings.pausedBy = moved.pausedBy;
    for (const [side, reset] of moved.resets) this.listener.reset(side, reset);
    const overdue = performance.now() - this.shownMs >= this.frameMs;
    if (overdue && !this.seeking && !moved.arrived && !moved.pausedBy) this.show();
    return moved;
  }

  /** The run has come to `endMs`. Returns whether it must go on, for its lesson to happen. */
  private putEndOff(): boolean {
    const { lesson, endMs } = this;
    const nextMs = lesson && !lesson.hasHappened() ? nextLookMs(endMs) : null;
    const faster =
      nextMs !== null && lesson?.speed === this.settings.speed
        ? fasterSpeed(lesson.speed, endMs / this.firstEndMs)
        : null;
    if (faster !== this.faster) this.pace = null;
    this.faster = faster;
    this.endMs = nextMs ?? Number.POSITIVE_INFINITY;
    return nextMs !== null;
  }

  private show(): void {
    this.shownMs = performance.now();
    if (!(this.ended?.error instanceof Superseded)) this.listener.changed();
  }

  /** Returns the first error that ended the run. */
  private end(error: unknown): unknown {
    this.ended ??= { error };
    this.wake();
    return this.ended.error;
  }
}
