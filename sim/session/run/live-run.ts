import type {
  Advance,
  Commands,
  Inquiry,
  PauseReason,
  Results,
  Subject,
  TopicData,
  TopicQuery,
} from "../../engine/live/commands.js";
import type { Window } from "../../engine/live/timeline.js";
import type { Snapshot, Timeline, Trail } from "../../engine/live/views.js";
import type { Report, ResetReport } from "../../engine/report.js";
import type { Input, Scenario, Step } from "../../engine/scenario.js";
import type { Job } from "../../engine/simulation.js";
import { InputError } from "../../problem.js";
import { grouped, LIMITS } from "../../scenario/limits.js";
import type { Engines, LiveEngine } from "./engines.js";
import { LatestOnly } from "./latest-only.js";
import type { Side } from "./playback.js";

/** Side "a" leads by no more than this, in case "b" is far slower to simulate. */
const LEAD_MS = 2000;

export const NO_SIDE_B = { cause: 'there is no side "b"', remedy: "Compare first." };

export interface Movement {
  arrived: boolean;
  halt: PauseReason | null;
  resets: [Side, ResetReport][];
}

/** One run from power-on: of one firmware, or of two in lock step on the same inputs. */
export class LiveRun {
  /** Of each side, at one and the same moment. */
  snapshots: Partial<Record<Side, Snapshot>> = {};
  /** Every live input, as it was stamped. */
  readonly inputs: Step[];
  private readonly engines = new Map<Side, LiveEngine>();
  private readonly closing = new AbortController();
  private readonly replays = { timeline: new LatestOnly(), trail: new LatestOnly() };
  /** Whether it has halted within an instant, part of which has then already happened. */
  private midInstant = false;

  /** `replayed` are the inputs of an earlier run, to be made again at their times. */
  constructor(
    private readonly host: Engines,
    private readonly jobs: { a: Job; b?: Job },
    private readonly replayed: readonly Step[],
  ) {
    this.inputs = [...replayed];
    for (const side of this.sides) this.engines.set(side, host.live(this.job(side)));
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

  async advance(advance: Advance): Promise<Movement> {
    if (this.atMs >= LIMITS.durationMs) {
      throw new InputError({
        cause: "the run has reached its limit of a week",
        remedy: "Restart it.",
      });
    }
    const leadMs = this.jobs.b && advance.seekMs === undefined ? this.atMs + LEAD_MS : advance.toMs;
    const toMs = Math.min(advance.toMs, leadMs, LIMITS.durationMs);
    const a = await this.ask("a", "advance", { ...advance, toMs });
    const resets = a.resets.map((reset): [Side, ResetReport] => ["a", reset]);
    let { halt } = a;
    let b: Snapshot | undefined;
    while (this.jobs.b && !b) {
      // Side "a" is already ahead, so a halt of "b" takes effect once it has caught up.
      const follow = {
        pauseOn: halt ? undefined : advance.pauseOn,
        toMs: a.snapshot.atMs,
        seekMs: advance.seekMs,
      };
      const progress = await this.ask("b", "advance", follow);
      for (const reset of progress.resets) resets.push(["b", reset]);
      halt ??= progress.halt;
      if (progress.arrived) b = progress.snapshot;
    }
    this.midInstant = a.halt !== null || (this.midInstant && a.snapshot.atMs === this.atMs);
    this.snapshots = { a: a.snapshot, b };
    return { arrived: a.arrived && toMs === advance.toMs, halt, resets };
  }

  /** Throws unless the timeline, and so the saved run, has room for another input. */
  checkRoom(): void {
    if (this.jobs.a.scenario.timeline.length + this.inputs.length < LIMITS.steps) return;
    throw new InputError({
      cause: `a run takes at most ${grouped(LIMITS.steps)} steps and inputs`,
      remedy: "Restart it.",
    });
  }

  /** Only between two advances. */
  async input(input: Input): Promise<Step> {
    const [step] = await Promise.all(this.sides.map((side) => this.ask(side, "input", input)));
    this.inputs.push(step as Step);
    return step as Step;
  }

  look(side: Side, look: TopicQuery): Promise<TopicData> {
    return this.ask(side, "look", look);
  }

  report(side: Side): Promise<Report> {
    return this.ask(side, "report", null);
  }

  results(side: Side): Promise<Results> {
    return this.ask(side, "results", null);
  }

  async timeline(side: Side, { fromMs, toMs, width }: Window): Promise<Timeline> {
    const within = (ms: number) => Math.max(0, Math.min(ms, this.atMs));
    const window = { fromMs: within(fromMs), toMs: within(toMs), width };
    // An engine that has passed a limit is gone, but what led up to it can still be replayed.
    const recent = await this.ask(side, "timeline", window).catch(() => null);
    if (recent && !("forgotten" in recent)) return recent;
    return this.replays.timeline.take(() => this.replay<Timeline>(side, { window }));
  }

  async trail(side: Side, subject: Subject): Promise<Trail | null> {
    const recent = await this.ask(side, "trail", subject);
    if (recent === null || !("forgotten" in recent)) return recent;
    return this.replays.trail.take(() => this.replay<Trail | null>(side, recent.forgotten));
  }

  close(): void {
    this.closing.abort();
    for (const engine of this.engines.values()) engine.close();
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

  private async replay<Answer>(side: Side, inquiry: Inquiry): Promise<Answer> {
    const { program, scenario } = this.job(side);
    const job = { program, scenario: { ...scenario, durationMs: this.recording().durationMs } };
    return (await this.host.replay(job, inquiry, this.closing.signal)) as Answer;
  }

  private async ask<Name extends keyof Commands>(
    side: Side,
    name: Name,
    given: Commands[Name]["given"],
  ) {
    const engine = this.engines.get(side);
    if (!engine) throw new InputError(NO_SIDE_B);
    return engine.ask(name, given);
  }
}
