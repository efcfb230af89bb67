// `explore` on a rubric's entry: the entry must hold with every timing that `irqlab explore` tries.

import type { Scenario } from "../engine/scenario.js";
import type { Job } from "../engine/simulation.js";
import { explore } from "../experiments/explore/explore.js";
import { DEFAULT_MOST_RUNS } from "../experiments/explore/plan.js";
import { nearestBreak } from "../experiments/explore/results.js";
import { movedTo, slidable } from "../experiments/explore/stimulus.js";
import type { EngineHost } from "../host/engine-host.js";
import { EnginePool } from "../host/pool.js";
import { concat, message } from "../messages/message.js";
import { type Field, flag, isMapping, optional, section } from "../scenario/field.js";
import { refuse } from "../scenario/mistake.js";
import { duration, wholeNumber, writeDuration } from "../scenario/quantity.js";

/** As the flags of `irqlab explore`. Times are in milliseconds. */
export interface ExploreLimits {
  step?: number;
  from?: number;
  to?: number;
  runs?: number;
}

/** What `explore` did with one submission. */
export interface Explored {
  timings: number;
  /** The smallest change that breaks the entry. */
  moved?: { device: string; fromMs: number; toMs: number; scenario: Scenario };
}

const limits = section(concat("explore"), {
  step: optional(wholeNumber(0)),
  from: optional(duration()),
  to: optional(duration()),
  runs: optional(wholeNumber(1, DEFAULT_MOST_RUNS)),
});

/** Undefined for `explore: false`. */
export const exploreLimits: Field<ExploreLimits | undefined> = {
  schema: {},
  read(value) {
    if (isMapping(value)) return limits.read(value);
    return flag.read(value) ? {} : undefined;
  },
};

/** Refuses now what would otherwise stop every submission. */
export function checkExplorable(scenario: Scenario, { step, from, to }: ExploreLimits): void {
  const steps = slidable(scenario).map(([index]) => index);
  if (steps.length === 0) {
    refuse(message("rubric.noStimulus"), message("rubric.noStimulusRemedy"));
  }
  if (step !== undefined && !steps.includes(step)) {
    const remedy = message("rubric.stepWithoutDeviceRemedy", {
      steps: steps.slice(0, 20).join(", "),
    });
    refuse(message("rubric.stepWithoutDevice", { step }), remedy, ["step"]);
  }
  if (from !== undefined && from >= Math.min(to ?? scenario.durationMs, scenario.durationMs)) {
    const end = writeDuration(scenario.durationMs);
    refuse(message("rubric.fromTooLate", { end }), undefined, ["from"]);
  }
}

/** Rejects with an `InputError` if the firmware passes a limit. */
export async function exploreEntry(
  job: Job,
  { step, from, to, runs }: ExploreLimits,
  host: EngineHost,
): Promise<Explored> {
  const pool = new EnginePool({ size: 1, makeHost: () => host });
  const steps = step === undefined ? [] : [step];
  const exploration = await explore(pool, job, { steps, fromMs: from, toMs: to, runs });
  const timings = exploration.slides.reduce((sum, slide) => sum + slide.runs, 0);
  const found = nearestBreak(exploration);
  if (!found) return { timings };
  const { stimulus, trial } = found;
  const written = stimulus.scenario.timeline[stimulus.index];
  return {
    timings,
    moved: {
      device: written && "device" in written ? written.device : "",
      fromMs: stimulus.writtenMs,
      toMs: trial.atMs,
      scenario: movedTo(stimulus, trial.atMs),
    },
  };
}
