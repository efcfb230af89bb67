// Slides each stimulus of a scenario, one at a time, across the points at which its timing matters.
import type { Job } from "../../engine/bench.js";
import { type Trial, trialOf } from "../../engine/explore/slide-task.js";
import type { SurveyResult } from "../../engine/explore/survey-task.js";
import type { EngineHost } from "../../host/engine-host.js";
import type { BatchProgress, EnginePool, Outcome } from "../../host/pool.js";
import { InputError } from "../../problem.js";
import { writeDuration } from "../../scenario/quantity.js";
import { chooseStimuli, movedTo, roomFor, type Stimulus, slidable } from "./stimulus.js";
import { type Aim, type Collision, collisionsOf, type Surveyor, type Window } from "./timings.js";
import { judge, type Tried, type Verdict } from "./verdict.js";

const MOST_RUNS = 200_000;
/** Unless told: as many runs as pass this many preemption points in all, up to the most. */
const USUAL = { points: 5e8, most: 5000 };
const RUNS_A_TASK = 25;

export interface ExploreOptions {
  steps?: readonly number[];
  fromMs?: number;
  toMs?: number;
  runs?: number;
  onProgress?: BatchProgress;
}

export interface Share {
  tried: number;
  of: number;
}

export interface Slide extends Verdict {
  stimulus: Stimulus;
  fromMs: number;
  toMs: number;
  runs: number;
  /** The preemption points in the window, at which the stimulus itself can land. */
  points: Share;
  /** The distinct places in the firmware that those points are at. */
  places: Share;
  /** The distinct collisions of its later interrupts with firmware, and of others with its handling. */
  collisions: Share;
}

export interface Exploration {
  asWritten: Trial;
  slides: Slide[];
  /** The steps that act on a device and were not slid. */
  skipped: number[];
}

interface Plan {
  stimulus: Stimulus;
  window: Window;
  collisions: Collision[];
  /** By cycle. */
  chosen: Map<number, Aim>;
}

export async function explore(
  pool: EnginePool,
  job: Job,
  options: ExploreOptions = {},
): Promise<Exploration> {
  const { scenario, program } = job;
  const cyclesPerMs = scenario.chip.clockHz / 1000;
  if ((options.runs ?? 0) > MOST_RUNS) {
    throw new InputError({
      cause: `--runs: The limit is ${MOST_RUNS}.`,
      remedy: "Narrow the window.",
    });
  }
  const stimuli = chooseStimuli(scenario, options.steps ?? []);
  const [asWritten] = valuesOf(await pool.run([job])).map(trialOf) as [Trial];
  const plans = valuesOf(
    await pool.map(stimuli, (stimulus, host) => plan(stimulus, job, host, options)),
  );
  choose(plans, options.runs ?? usualRuns(plans, scenario.durationMs * cyclesPerMs));

  const batches = plans.flatMap((plan) => {
    const timings = [...plan.chosen].sort(([a], [b]) => a - b);
    const aimed = timings.map(([cycle, aim]) => ({ atMs: cycle / cyclesPerMs, aim }));
    return Array.from({ length: Math.ceil(aimed.length / RUNS_A_TASK) }, (_, batch) => ({
      plan,
      aimed: aimed.slice(batch * RUNS_A_TASK, (batch + 1) * RUNS_A_TASK),
    }));
  });
  const run = async ({ plan, aimed }: (typeof batches)[number], host: EngineHost) => {
    const { scenario, index: step } = plan.stimulus;
    const timesMs = aimed.map(({ atMs }) => atMs);
    const trials = await host.run<Trial[], never>(
      { kind: "slide", scenario, program, step, timesMs },
      () => {},
    );
    return aimed.map((timing, index): Tried => ({ ...timing, ...(trials[index] as Trial) }));
  };
  const results = valuesOf(await pool.map(batches, run, options.onProgress));

  const ends = { start: options.fromMs !== undefined, end: options.toMs !== undefined };
  const slides = plans.map((plan): Slide => {
    const { stimulus, window } = plan;
    const tried = results.filter((_, index) => batches[index]?.plan === plan).flat();
    const writtenMs = Math.round(stimulus.writtenMs * cyclesPerMs) / cyclesPerMs;
    const [fromMs, toMs] = [window.from / cyclesPerMs, window.to / cyclesPerMs];
    return {
      stimulus,
      fromMs,
      toMs,
      runs: tried.length,
      ...coverage(plan),
      ...judge(tried, writtenMs, ends),
    };
  });
  const steps = slidable(scenario).map(([step]) => step);
  const skipped = steps.filter((step) => !stimuli.some((stimulus) => stimulus.step === step));
  return { asWritten, slides, skipped };
}

function valuesOf<Value>(outcomes: Outcome<Value>[]): Value[] {
  return outcomes.map((outcome) => {
    if (!outcome.ok) throw outcome.error;
    return outcome.value;
  });
}

async function plan(
  stimulus: Stimulus,
  job: Job,
  host: EngineHost,
  options: ExploreOptions,
): Promise<Plan> {
  const { durationMs, chip } = job.scenario;
  const cyclesPerMs = chip.clockHz / 1000;
  const cycles = (ms: number): number => Math.round(ms * cyclesPerMs);
  const mostEach = Math.max(options.runs ?? 0, USUAL.most);
  const survey: Surveyor = async (at, window) => {
    const scenario = movedTo(stimulus, at === null ? durationMs : at / cyclesPerMs);
    const task = { kind: "survey", scenario, program: job.program, mostEach, ...window } as const;
    const result = await host.run<SurveyResult, never>(task, () => {});
    if ("refusal" in result) throw new InputError(result.refusal);
    return result;
  };

  // No firmware can answer before it has its ISRs, so start-up is left out unless it is asked for.
  const written = cycles(stimulus.writtenMs);
  const { attachedAt } = await survey(null, { from: written, to: written });
  const room = roomFor(stimulus);
  const ready = Math.max(cycles(room.fromMs) + 1, ...Object.values(attachedAt));
  const { fromMs, toMs = Math.max(room.toMs, fromMs ?? 0) } = options;
  const to = Math.min(cycles(toMs), cycles(durationMs) - 1);
  const from = fromMs === undefined ? Math.min(ready, written, to) : cycles(fromMs);
  if (from > to) {
    throw new InputError({
      cause: `The window from ${writeDuration(from / cyclesPerMs)} to ${writeDuration(toMs)} is empty.`,
      remedy: `--from must come before --to, and before the run ends at ${writeDuration(durationMs)}.`,
    });
  }
  const window = { from, to };
  return {
    stimulus,
    window,
    collisions: await collisionsOf(stimulus, window, survey),
    chosen: new Map(),
  };
}

function usualRuns(plans: Plan[], durationCycles: number): number {
  const densities = plans.map(
    (plan) => coverage(plan).points.of / (plan.window.to - plan.window.from + 1),
  );
  const affordable = Math.floor(USUAL.points / (Math.min(...densities) * durationCycles));
  // However slow the firmware is to simulate, each collision gets one run.
  const least = plans
    .flatMap(({ collisions }) => collisions)
    .reduce((sum, { aim, count }) => sum + (aim.kind === "spread" ? count : 1), 0);
  return Math.min(Math.max(affordable, least), USUAL.most);
}

/**
 * Takes one timing of every collision, then a second of each, and so on, so that a place passed
 * once counts for as much as one passed a million times. The spread is always tried.
 */
function choose(plans: Plan[], runs: number): void {
  const all = plans.flatMap(({ collisions, chosen }) =>
    collisions.map((each) => ({ ...each, chosen })),
  );
  const ofKind = (kind: Aim["kind"]) => all.filter(({ aim }) => aim.kind === kind);
  let left = runs;
  const take = ({ aim, chosen }: (typeof all)[number], cycle: number): void => {
    if (left > 0 && !chosen.has(cycle)) {
      chosen.set(cycle, aim);
      left--;
    }
  };
  for (const spread of ofKind("spread")) for (const cycle of spread.cycles) take(spread, cycle);
  let open = [...ofKind("lands"), ...ofKind("struck"), ...ofKind("follows")];
  for (let round = 0; left > 0 && open.length > 0; round++) {
    open = open.filter(({ cycles }) => round < cycles.length);
    for (const collision of open) take(collision, collision.cycles[round] as number);
  }
}

function coverage({ collisions, chosen }: Plan): Pick<Slide, "points" | "places" | "collisions"> {
  const triedOf = ({ cycles }: Collision): number =>
    cycles.filter((cycle) => chosen.has(cycle)).length;
  const reached = (some: Collision[]): Share => ({
    tried: some.filter(triedOf).length,
    of: some.length,
  });
  const landings = collisions.filter(({ aim }) => aim.kind === "lands");
  return {
    points: {
      tried: landings.reduce((sum, landing) => sum + triedOf(landing), 0),
      of: landings.reduce((sum, { count }) => sum + count, 0),
    },
    places: reached(landings),
    collisions: reached(collisions.filter(({ aim }) => "line" in aim)),
  };
}
