// Surveys one stimulus: finds its window, and the timings in it that are worth a run.

import type { Survey } from "../../engine/explore/survey.js";
import type { Job } from "../../engine/simulation.js";
import type { EngineHost } from "../../host/engine-host.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { writeDuration } from "../../scenario/quantity.js";
import type { Aim, Collision, RunSurvey, Window } from "./collision.js";
import { laterInterrupts } from "./later-interrupts.js";
import type { MarginContext } from "./margins.js";
import { movedTo, REACH_MS, roomFor, type Stimulus } from "./stimulus.js";
import { collisionsOf } from "./timings.js";

export const DEFAULT_MOST_RUNS = 5000;
/** Unless told otherwise, all the runs together pass about this many preemption points. */
const DEFAULT_POINTS = 5e8;

interface PlanOptions {
  fromMs?: number;
  toMs?: number;
  runs?: number;
}

export interface Plan {
  stimulus: Stimulus;
  window: Window;
  boundaries: MarginContext["boundaries"];
  /** The cycle of firmware's last output, in a run without the stimulus. */
  lastOutput: number | null;
  affordableRuns: number;
  interrupts: { tried: number; of: number };
  collisions: Collision[];
  /** The timings to run, by cycle. Empty at first. */
  chosen: Map<number, Aim>;
}

/** `among` is the number of stimuli that share the runs. Throws `InputError`. */
export async function plan(
  stimulus: Stimulus,
  { scenario, program }: Job,
  host: EngineHost,
  asked: PlanOptions,
  among: number,
): Promise<Plan> {
  const { durationMs } = scenario;
  const cyclesPerMs = scenario.chip.clockHz / 1000;
  const mostEach = Math.max(asked.runs ?? 0, DEFAULT_MOST_RUNS);
  const survey: RunSurvey = async (at, window, watch = "points") => {
    const scenario = movedTo(stimulus, at === null ? durationMs : at / cyclesPerMs);
    const withPlaces = watch === "points";
    const job = { kind: "survey", scenario, program, mostEach, withPlaces, ...window } as const;
    return host.run<Survey, never>(job, () => {});
  };

  const written = Math.round(stimulus.writtenMs * cyclesPerMs);
  const after = {
    from: written,
    to: written + Math.round((stimulus.lengthMs + REACH_MS) * cyclesPerMs),
  };
  const present = await survey(written, after, "requests");
  const absent = await survey(null, after, "requests");
  const { window, boundaries } = windowOf(stimulus, readyAt(present, absent, written), asked);

  const background = await survey(null, window);
  const points = background.places.reduce((sum, { count }) => sum + count, 0);
  const pointsPerRun = (points / (window.to - window.from + 1)) * durationMs * cyclesPerMs;
  const affordableRuns = Math.min(Math.floor(DEFAULT_POINTS / pointsPerRun), DEFAULT_MOST_RUNS);
  const budget = (asked.runs ?? affordableRuns) / among;
  // A long shift, so that it also moves a timer that firmware starts only at its next poll.
  const farEnd = written - window.from > window.to - written ? window.from : window.to;
  const shift = Math.round((farEnd - written) / 2);
  const both = { from: written + Math.min(shift, 0), to: after.to + Math.max(shift, 0) };
  const shifted = await survey(written + shift, both, "requests");
  const interrupts = laterInterrupts({ present, absent, shifted }, written, shift, cyclesPerMs);
  const preparation = { window, background, interrupts, budget };
  const { collisions, aimed } = await collisionsOf(stimulus, preparation, survey);
  return {
    stimulus,
    window,
    boundaries,
    lastOutput: absent.lastOutput,
    affordableRuns,
    interrupts: { tried: aimed, of: interrupts.length },
    collisions,
    chosen: new Map(),
  };
}

/** When the first line that the stimulus requests got its ISR. No firmware can answer before that. */
function readyAt(present: Survey, absent: Survey, written: number): number {
  const firsts = Object.entries(present.requests).flatMap(([line, cycles]) => {
    const others = new Set(absent.requests[line]);
    const first = cycles.find((cycle) => !others.has(cycle));
    return first === undefined ? [] : [{ line, first }];
  });
  const [own] = firsts.sort((a, b) => a.first - b.first);
  // A stimulus that requests nothing, such as a level that is polled, waits for the first ISR.
  const attached = Object.entries(absent.attachedAt)
    .filter(([line, cycle]) => cycle <= written && (!own || own.line === line))
    .map(([, cycle]) => cycle);
  return attached.length > 0 ? Math.min(...attached) : 0;
}

function windowOf(
  stimulus: Stimulus,
  ready: number,
  asked: PlanOptions,
): Pick<Plan, "window" | "boundaries"> {
  const { durationMs, chip } = stimulus.scenario;
  const cyclesPerMs = chip.clockHz / 1000;
  const cycles = (ms: number): number => Math.round(ms * cyclesPerMs);
  const room = roomFor(stimulus);
  const earliest = Math.max(cycles(room.fromMs) + 1, ready);
  const { fromMs, toMs = Math.max(room.toMs, fromMs ?? 0) } = asked;
  const to = Math.min(cycles(toMs), cycles(durationMs) - 1);
  const from =
    fromMs === undefined ? Math.min(earliest, cycles(stimulus.writtenMs), to) : cycles(fromMs);
  if (from > to) {
    throw new InputError({
      cause: message("experiments.emptyWindow", {
        from: writeDuration(from / cyclesPerMs),
        toMs: writeDuration(toMs),
      }),
      remedy: message("experiments.emptyWindowRemedy", { durationMs: writeDuration(durationMs) }),
    });
  }
  const start = earliest === ready ? "start-up" : room.start;
  return {
    window: { from, to },
    boundaries: {
      start: asked.fromMs === undefined ? start : "limit",
      end: asked.toMs === undefined ? room.end : "limit",
    },
  };
}
