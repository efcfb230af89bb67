// Aims each interrupt that a stimulus causes later (a further byte, a bounce, a release, a timer) at
// each point. A run without the stimulus gives only a first guess. The stimulus's earlier interrupts
// delay the code, and lead it to places that such a run never reaches. So each guess is surveyed,
// and what that shows gives exact timings and further guesses.
import type { Place, Survey } from "../../engine/explore/survey.js";
import {
  byPriority,
  type Collision,
  MARGIN,
  nearest,
  type RunSurvey,
  type Window,
} from "./collision.js";

/** A request after this much quiet on its line is no bounce, so it is tried before the others. */
const QUIET_MS = 3;
/** How far a survey looks each way from the interrupt. */
const SURVEY_MS = 20;
/** For firmware that never sleeps, it looks less far: over about this many points. */
const SURVEY_POINTS = 5000;
const SURVEYS_PER_PLACE = 2;
const MOST_SURVEYS = 100;
/** Of a place in a loop, this many earlier passes in the same survey are kept too. */
const MOST_PASSES = 16;

export interface LaterInterrupt {
  line: string;
  /** Cycles after the stimulus. */
  delay: number;
}

export interface Search {
  window: Window;
  written: number;
  cyclesPerMs: number;
  /** The places of the run without the stimulus, wherever one of its interrupts can come. */
  background: Place[];
  survey: RunSurvey;
}

/**
 * The interrupts that come because of the stimulus at `at`, and that move with it, in the
 * order in which to try them. In `shifted`, the stimulus comes `shift` cycles later.
 */
export function laterInterrupts(
  { present, absent, shifted }: Record<"present" | "absent" | "shifted", Survey>,
  at: number,
  shift: number,
  cyclesPerMs: number,
): LaterInterrupt[] {
  const quiet = QUIET_MS * cyclesPerMs;
  const own = Object.entries(present.requests).flatMap(([line, cycles]) => {
    const others = new Set(absent.requests[line]);
    // A line with no more requests than before has only been delayed.
    if (new Set(cycles).size <= others.size) return [];
    // Without the stimulus, the device's later presses draw other random bounces. So those are not
    // in `absent` either, but no timing of the stimulus moves them.
    const moved = new Set(shifted.requests[line]);
    const isFixed = (cycle: number): boolean => moved.has(cycle) && !moved.has(cycle + shift);
    return cycles
      .filter((cycle) => !others.has(cycle) && !isFixed(cycle))
      .map((cycle, index, all) => ({
        line,
        delay: cycle - at,
        followsQuiet: cycle - (all[index - 1] ?? -quiet) >= quiet,
      }))
      .filter(({ delay }) => delay > 0);
  });
  own.sort((a, b) => a.delay - b.delay);
  return [true, false].flatMap((quietFirst) => {
    const some = own.filter(({ followsQuiet }) => followsQuiet === quietFirst);
    return byPriority([...some.keys()], 1).map((index) => some[index] as LaterInterrupt);
  });
}

/** A place that the interrupt is to land at. All times are those of the stimulus. */
interface Target {
  point: number;
  /** Worked out from a survey in which the interrupt came just after the place. */
  exact?: number;
  /** What to survey next. */
  guess?: number;
  surveys: number;
  /** Other passes of the place, and what the run without the stimulus suggests. */
  estimates: number[];
  /** From the place to the interrupt, in the last survey that showed both. */
  lead?: number;
}

/** The interrupt's collisions, and how many surveys it took to find them. */
export async function landingsOf(
  interrupt: LaterInterrupt,
  search: Search,
): Promise<{ collisions: Collision[]; surveys: number }> {
  const { line, delay } = interrupt;
  const { window, cyclesPerMs, background, survey } = search;
  const targets = firstGuesses(interrupt, search);
  const density =
    background.reduce((sum, { count }) => sum + count, 0) / (window.to - window.from + 1);
  const radius = Math.round(
    Math.max(MARGIN, Math.min(SURVEY_MS * cyclesPerMs, SURVEY_POINTS / density)),
  );

  const surveyed = new Set<number>();
  while (surveyed.size < MOST_SURVEYS) {
    const next = [...targets.values()].find(
      ({ exact, guess, surveys }) =>
        exact === undefined && guess !== undefined && surveys < SURVEYS_PER_PLACE,
    );
    if (next?.guess === undefined) break;
    next.surveys++;
    const at = next.guess + MARGIN / 2;
    if (surveyed.has(at)) continue;
    surveyed.add(at);
    const from = Math.max(at, at + delay - radius);
    const seen = await survey(at, { from, to: at + delay + radius });
    const arrival = nearest(seen.requests[line] ?? [], at + delay);
    if (arrival !== undefined) learn(targets, seen.places, at, arrival, window);
  }

  const collisions = [...targets.values()].flatMap(({ point, exact, guess, estimates }) => {
    const best = exact ?? guess;
    const cycles = [...new Set([...(best === undefined ? [] : [best]), ...estimates])];
    const aim = { kind: "follows", point, line } as const;
    return cycles.length > 0 ? [{ aim, cycles, count: cycles.length }] : [];
  });
  return { collisions, surveys: surveyed.size };
}

function firstGuesses(
  { delay }: LaterInterrupt,
  { window, written, background }: Search,
): Map<number, Target> {
  const targets = new Map<number, Target>();
  for (const [id, { point, firsts }] of byId(background)) {
    const times = firsts.map((cycle) => cycle - delay).filter((at) => isIn(window, at));
    const estimates = byPriority(times, written);
    if (times.length > 0) targets.set(id, { point, guess: estimates[0], surveys: 0, estimates });
  }
  return targets;
}

/** Takes in a survey with the stimulus at `at`, in which the interrupt came at `arrival`. */
function learn(
  targets: Map<number, Target>,
  places: Place[],
  at: number,
  arrival: number,
  window: Window,
): void {
  for (const [id, { point, firsts }] of byId(places)) {
    const target = targets.get(id) ?? { point, surveys: 0, estimates: [] };
    targets.set(id, target);
    if (target.exact !== undefined) continue;
    const justBefore = firsts.findLast((cycle) => cycle <= arrival && cycle >= arrival - MARGIN);
    const lead = arrival - (justBefore ?? nearest(firsts, arrival) ?? arrival);
    // Code that the stimulus itself starts moves with it, so no timing brings the two together.
    const isReachable = lead !== target.lead && isIn(window, at - lead);
    target.lead = lead;
    target.guess = isReachable ? at - lead : undefined;
    if (justBefore === undefined || !isReachable) continue;
    target.exact = target.guess;
    const earlier = firsts.filter((cycle) => cycle < justBefore).slice(-MOST_PASSES);
    const times = earlier.map((cycle) => at - (arrival - cycle));
    target.estimates.push(...times.filter((time) => isIn(window, time)));
  }
}

/** For each place, the first cycle of each of its passes, in order of time. */
function byId(places: Place[]): Map<number, { point: number; firsts: number[] }> {
  const merged = new Map<number, { point: number; firsts: number[] }>();
  for (const { id, point, passes } of places) {
    const firsts = [...(merged.get(id)?.firsts ?? []), ...passes.map(([first]) => first)];
    merged.set(id, { point, firsts: firsts.sort((a, b) => a - b) });
  }
  return merged;
}

function isIn({ from, to }: Window, cycle: number): boolean {
  return cycle >= from && cycle <= to;
}
