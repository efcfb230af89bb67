// Slides each stimulus of a scenario, one at a time, across the points at which its timing matters.

import { type Trial, trialOf } from "../../engine/explore/slide.js";
import type { Job } from "../../engine/simulation.js";
import type { EngineHost } from "../../host/engine-host.js";
import { type BatchProgress, type EnginePool, valuesOf } from "../../host/pool.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { type Breaks, breaksOf } from "./breaks.js";
import type { Aim, Collision } from "./collision.js";
import { marginsOf, type Tried } from "./margins.js";
import { DEFAULT_MOST_RUNS, type Plan, plan } from "./plan.js";
import { chooseStimuli, type Stimulus, slidable, withLongerRun } from "./stimulus.js";

const MOST_RUNS = 200_000;
const RUNS_PER_JOB = 25;

export interface ExploreOptions {
  steps?: readonly number[];
  fromMs?: number;
  toMs?: number;
  runs?: number;
  onProgress?: BatchProgress;
}

export interface Coverage {
  tried: number;
  of: number;
}

export interface Slide extends Breaks {
  stimulus: Stimulus;
  fromMs: number;
  toMs: number;
  runs: number;
  /** The preemption points in the window, at which the stimulus itself can land. */
  points: Coverage;
  /** The distinct places in the firmware that those points are at. */
  places: Coverage;
  /** The distinct collisions of its later interrupts with firmware, and of others with its handling. */
  collisions: Coverage;
  /** The interrupts that it causes later, and how many of them those collisions cover. */
  interrupts: Coverage;
}

export interface Exploration {
  asWritten: Trial;
  slides: Slide[];
  /** The steps that act on a device and were not slid. */
  skipped: number[];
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
      cause: message("experiments.runsLimit", { mostRuns: MOST_RUNS }),
      remedy: message("experiments.runsLimitRemedy"),
    });
  }
  // In a window that the user chose, every repeat of a step would be tried at the same times.
  const isDefaultWindow = options.fromMs === undefined && options.toMs === undefined;
  const stimuli = chooseStimuli(scenario, options.steps ?? [], isDefaultWindow);
  const [asWritten] = valuesOf(await pool.run([job])).map(trialOf) as [Trial];
  const plans = valuesOf(
    await pool.map(stimuli, (stimulus, host) => plan(stimulus, job, host, options, stimuli.length)),
  );
  choose(plans, options.runs ?? defaultRuns(plans));

  const batches = plans.flatMap((plan) => {
    const timings = [...plan.chosen].sort(([a], [b]) => a - b);
    const aimed = timings.map(([cycle, aim]) => ({ atMs: cycle / cyclesPerMs, aim }));
    return Array.from({ length: Math.ceil(aimed.length / RUNS_PER_JOB) }, (_, batch) => ({
      plan,
      aimed: aimed.slice(batch * RUNS_PER_JOB, (batch + 1) * RUNS_PER_JOB),
    }));
  });
  const run = async ({ plan, aimed }: (typeof batches)[number], host: EngineHost) => {
    const { scenario, index } = plan.stimulus;
    const trials = await trialsAt(
      aimed.map(({ atMs }) => atMs),
      index,
      { scenario, program },
      host,
    );
    return aimed.map((timing, index): Tried => ({ ...timing, ...(trials[index] as Trial) }));
  };
  const results = valuesOf(await pool.map(batches, run, options.onProgress));

  const slides = valuesOf(
    await pool.map(plans, (plan, host) => {
      const tried = results.filter((_, index) => batches[index]?.plan === plan).flat();
      return slideOf(plan, tried, job, host);
    }),
  );
  const steps = slidable(scenario).map(([step]) => step);
  const skipped = steps.filter((step) => !stimuli.some((stimulus) => stimulus.step === step));
  return { asWritten, slides, skipped };
}

function trialsAt(timesMs: number[], step: number, job: Job, host: EngineHost): Promise<Trial[]> {
  return host.run<Trial[], never>({ kind: "slide", ...job, step, timesMs }, () => {});
}

async function slideOf(plan: Plan, tried: Tried[], job: Job, host: EngineHost): Promise<Slide> {
  const { stimulus, window, boundaries, lastOutput, interrupts } = plan;
  const cyclesPerMs = job.scenario.chip.clockHz / 1000;
  const [fromMs, toMs] = [window.from / cyclesPerMs, window.to / cyclesPerMs];
  const margins = await marginsOf(tried, {
    boundaries,
    fromMs,
    toMs,
    writtenMs: Math.round(stimulus.writtenMs * cyclesPerMs) / cyclesPerMs,
    lengthMs: stimulus.lengthMs,
    lastOutputMs: lastOutput === null ? null : lastOutput / cyclesPerMs,
    runLonger: (timesMs) =>
      trialsAt(timesMs, stimulus.index, { ...job, scenario: withLongerRun(stimulus) }, host),
  });
  const covered = { runs: tried.length, ...coverage(plan), interrupts };
  return { stimulus, fromMs, toMs, ...covered, ...breaksOf(tried, margins) };
}

function defaultRuns(plans: Plan[]): number {
  const affordable = Math.max(...plans.map((plan) => plan.affordableRuns));
  // However slow the firmware is to simulate, each collision gets one run.
  const least = plans
    .flatMap(({ collisions }) => collisions)
    .reduce((sum, { aim, count }) => sum + (aim.kind === "spread" ? count : 1), 0);
  return Math.min(Math.max(affordable, least), DEFAULT_MOST_RUNS);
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
  let open = [...ofKind("lands"), ...ofKind("preempted"), ...ofKind("follows")];
  for (let round = 0; left > 0 && open.length > 0; round++) {
    open = open.filter(({ cycles }) => round < cycles.length);
    for (const collision of open) take(collision, collision.cycles[round] as number);
  }
}

function coverage({ collisions, chosen }: Plan): Pick<Slide, "points" | "places" | "collisions"> {
  const triedOf = ({ cycles }: Collision): number =>
    cycles.filter((cycle) => chosen.has(cycle)).length;
  const reached = (some: Collision[]): Coverage => ({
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
