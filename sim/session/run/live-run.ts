import type { Flow } from "../../engine/flow/picture.js";
import type {
  Advance,
  Commands,
  PauseReason,
  ReplayQuery,
  Results,
  TopicData,
  TopicQuery,
  TrailQuery,
} from "../../engine/live/commands.js";
import type { Window } from "../../engine/live/timeline.js";
import type { Snapshot, Timeline, Trail } from "../../engine/live/views.js";
import type { Report, ResetReport } from "../../engine/report.js";
import type { Input, Scenario, Step } from "../../engine/scenario.js";
import type { Job } from "../../engine/simulation.js";
import type { EngineHost } from "../../host/engine-host.js";
import { grouped, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { LIMITS } from "../../scenario/limits.js";
import { RequestError, Superseded } from "../protocol/request-error.js";
import type { Engines } from "./engines.js";
import { LatestOnly } from "./latest-only.js";
import type { Side } from "./playback.js";

/** Side "a" leads by no more than this, in case "b" is far slower to simulate. */
const LEAD_MS = 2000;

/** An engine that takes longer than this to end its run is stuck, and is closed. */
const ENDING_MS = 200;

export const NO_SIDE_B = {
  cause: message("requests.noSideB"),
  remedy: message("requests.noSideBRemedy"),
};

export interface AdvanceResult {
  arrived: boolean;
  pausedBy: PauseReason | null;
  resets: [Side, ResetReport][];
}

/** One run from power-on: of one firmware, or of two in lock step on the same inputs. */
export class LiveRun {
  /** Of each side, at one and the same moment. */
  snapshots: Partial<Record<Side, Snapshot>> = {};
  /** Every live input, as it was stamped. */
  readonly inputs: Step[];
  private readonly liveEngines = new Map<Side, LiveEngine>();
  private readonly closing = new AbortController();
  private readonly replays = { timeline: new LatestOnly(), trail: new LatestOnly() };
  /** Whether it has paused within an instant, part of which has then already happened. */
  private midInstant = false;

  /** `replayed` are the inputs of an earlier run, to be made again at their times. */
  constructor(
    private readonly engines: Engines,
    private readonly jobs: { a: Job; b?: Job },
    private readonly replayed: readonly Step[],
  ) {
    this.inputs = [...replayed];
    for (const side of this.sides)
      this.liveEngines.set(side, new LiveEngine(engines, this.job(side)));
  }

  get sides(): Side[] {
    return this.jobs.b ? ["a", "b"] : ["a"];
  }

  get atMs(): number {
    return this.snapshots.a?.atMs ?? 0;
  }

  /** One side so far, as a scenario that replays it. */
  recording(side: Side = "a"): Scenario {
    const { scenario } = this.job(
      side,
      this.inputs.filter((step) => this.isMadeBy(step, this.atMs)),
    );
    const cycles = this.cycleOf(this.atMs) + Number(this.midInstant);
    return { ...scenario, durationMs: Math.max(cycles, 1) / this.cyclesPerMs };
  }

  cycleOf(atMs: number): number {
    return Math.round(atMs * this.cyclesPerMs);
  }

  /** How many of an earlier run's inputs come after `atMs`, without the releases. */
  inputsAhead(atMs: number): number {
    return this.replayed.filter((step) => step.action !== "release" && !this.isMadeBy(step, atMs))
      .length;
  }

  async advance(advance: Advance): Promise<AdvanceResult> {
    if (this.atMs >= LIMITS.durationMs) {
      throw new InputError({
        cause: message("requests.weekOver"),
        remedy: message("requests.restart"),
      });
    }
    const leadMs = this.jobs.b && advance.seekMs === undefined ? this.atMs + LEAD_MS : advance.toMs;
    const toMs = Math.min(advance.toMs, leadMs, LIMITS.durationMs);
    const a = await this.ask("a", "advance", { ...advance, toMs });
    const resets = a.resets.map((reset): [Side, ResetReport] => ["a", reset]);
    let { pausedBy } = a;
    let b: Snapshot | undefined;
    while (this.jobs.b && !b) {
      // Side "a" is already ahead, so a pause of "b" takes effect once it has caught up.
      const follow = {
        pauseOn: pausedBy ? undefined : advance.pauseOn,
        toMs: a.snapshot.atMs,
        seekMs: advance.seekMs,
      };
      const progress = await this.ask("b", "advance", follow);
      for (const reset of progress.resets) resets.push(["b", reset]);
      pausedBy ??= progress.pausedBy;
      if (progress.arrived) b = progress.snapshot;
    }
    this.midInstant = a.pausedBy !== null || (this.midInstant && a.snapshot.atMs === this.atMs);
    this.snapshots = { a: a.snapshot, b };
    return { arrived: a.arrived && toMs === advance.toMs, pausedBy, resets };
  }

  /** Throws unless the timeline, and so the saved run, has room for another input. */
  checkRoom(): void {
    if (this.jobs.a.scenario.timeline.length + this.inputs.length < LIMITS.steps) return;
    throw new InputError({
      cause: message("requests.tooManySteps", { steps: grouped(LIMITS.steps) }),
      remedy: message("requests.restart"),
    });
  }

  /** Only between two advances. */
  async input(input: Input): Promise<Step> {
    const [step] = await Promise.all(this.sides.map((side) => this.ask(side, "input", input)));
    this.inputs.push(step as Step);
    return step as Step;
  }

  topics(side: Side, query: TopicQuery): Promise<TopicData> {
    return this.ask(side, "topics", query);
  }

  flow(side: Side, step: number): Promise<Flow> {
    return this.ask(side, "flow", { step });
  }

  report(side: Side): Promise<Report> {
    return this.ask(side, "report", null);
  }

  results(side: Side): Promise<Results> {
    return this.ask(side, "results", null);
  }

  /** `onProgress` is called only if the run has to be replayed. */
  async timeline(
    side: Side,
    { fromMs, toMs, width }: Window,
    onProgress?: (fraction: number) => void,
  ): Promise<Timeline> {
    const within = (ms: number) => Math.max(0, Math.min(ms, this.atMs));
    const window = { fromMs: within(fromMs), toMs: within(toMs), width };
    // An engine that has passed a limit is gone, but what led up to it can still be replayed.
    const recent = await this.ask(side, "timeline", window).catch(() => null);
    if (recent && !("forgotten" in recent)) return recent;
    return this.replays.timeline.run(() =>
      this.replay<Timeline>(side, { window }, (atMs) => onProgress?.(atMs / (window.toMs || 1))),
    );
  }

  async trail(side: Side, query: TrailQuery): Promise<Trail | null> {
    const recent = await this.ask(side, "trail", query);
    if (recent === null || !("forgotten" in recent)) return recent;
    return this.replays.trail.run(() => this.replay<Trail | null>(side, recent.forgotten));
  }

  close(): void {
    this.closing.abort();
    for (const engine of this.liveEngines.values()) engine.close();
  }

  private get cyclesPerMs(): number {
    return this.jobs.a.scenario.chip.clockHz / 1000;
  }

  /** An input is stamped one cycle after the moment at which it is made. */
  private isMadeBy(step: Step, atMs: number): boolean {
    return this.cycleOf(step.atMs) <= this.cycleOf(atMs) + 1;
  }

  private job(side: Side, inputs = this.inputs): Job {
    const job = this.jobs[side];
    if (!job) throw new InputError(NO_SIDE_B);
    const timeline = [...job.scenario.timeline, ...inputs];
    return { program: job.program, scenario: { ...job.scenario, timeline, expect: {} } };
  }

  private async replay<Answer>(
    side: Side,
    query: ReplayQuery,
    onProgress?: (atMs: number) => void,
  ): Promise<Answer> {
    const { program, scenario } = this.job(side);
    const job = { program, scenario: { ...scenario, durationMs: this.recording().durationMs } };
    return this.engines.once(job, this.closing.signal, (host) =>
      host.run<Answer, { atMs: number }>({ kind: "replay", ...job, query }, ({ atMs }) =>
        onProgress?.(atMs),
      ),
    );
  }

  private async ask<Name extends keyof Commands>(
    side: Side,
    name: Name,
    given: Commands[Name]["given"],
  ) {
    const engine = this.liveEngines.get(side);
    if (!engine) throw new InputError(NO_SIDE_B);
    return engine.ask(name, given);
  }
}

/** Sends commands to one engine, which answers them in order. */
class LiveEngine {
  private readonly waiting: { resolve(answer: never): void; reject(error: unknown): void }[] = [];
  private ended: { error: unknown } | undefined;
  private readonly host: Promise<EngineHost>;
  private readonly finished: Promise<void>;

  constructor(
    private readonly engines: Engines,
    job: Job,
  ) {
    this.host = engines.acquire(job);
    const answered = (json: string): void =>
      this.waiting.shift()?.resolve(JSON.parse(json) as never);
    this.finished = this.host.then(async (host) => {
      try {
        const live = { kind: "live", ...job } as const;
        await host.run<unknown, string>(live, answered);
      } catch (error) {
        host.close();
        this.end(error instanceof InputError ? new RequestError("stopped", error.problems) : error);
      }
    });
  }

  ask<Name extends keyof Commands>(
    name: Name,
    given: Commands[Name]["given"],
  ): Promise<Commands[Name]["answer"]> {
    if (this.ended) return Promise.reject(this.ended.error);
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      void this.host.then((host) => host.send(JSON.stringify({ name, given })));
    });
  }

  close(): void {
    if (this.ended) return;
    this.ask("end", null).catch(() => {});
    this.end(new Superseded());
    this.engines.release(
      this.host.then(async (host) => {
        const timer = setTimeout(() => host.close(), ENDING_MS);
        await this.finished;
        clearTimeout(timer);
        return host;
      }),
    );
  }

  private end(error: unknown): void {
    this.ended ??= { error };
    for (const { reject } of this.waiting.splice(0)) reject(this.ended.error);
  }
}
