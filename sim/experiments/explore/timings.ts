// Works out which timings of a stimulus are worth a run. Up to the instant when it comes, a run is
// the same as one without it, so that one run shows every point at which it can land. Two more
// kinds of collision are aimed for: its own later interrupts, such as a button's release, with
// those points; and other interrupts, such as the tick, with each point of its own handling.
import type { Pass, Place, Survey } from "../../engine/explore/survey-task.js";
import type { Stimulus } from "./stimulus.js";

/** In cycles, both ends included. */
export interface Window {
  from: number;
  to: number;
}

/** Surveys the run with the stimulus at that cycle, or with none. */
export type Surveyor = (at: number | null, window: Window) => Promise<Survey>;

export type Aim =
  /** The stimulus itself lands at a point. */
  | { kind: "lands"; point: number }
  /** A later interrupt of the stimulus's own does. */
  | { kind: "follows"; point: number; line: string }
  /** Another interrupt lands at a point of the stimulus's handling. */
  | { kind: "struck"; point: number; line: string }
  /** The written time, the window's ends, and an even spread between them. */
  | { kind: "spread" };

/** The timings that all give one collision, the most promising first. */
export interface Collision {
  aim: Aim;
  cycles: number[];
  /** How many such timings the window has, which may be more than were kept. */
  count: number;
}

/** How long after a stimulus has ended its effects are still looked for. */
const AFTERMATH_MS = 500;
/** A request after this much quiet on its line is news, and no mere bounce. */
const QUIET_MS = 3;
/** Cycles that part two bursts of code, and that are left around one. */
const MARGIN = 256;
const MOST_FOLLOWERS = 4;
const MOST_BURSTS = 8;
const RIVALS_A_LINE = 3;
const MOST_CORRECTIONS = 3;
const SPREAD = 32;

/** A stretch of the stimulus's own handling with no wait in it, in cycles from the stimulus. */
interface Burst {
  start: number;
  end: number;
  lastPlace: number;
}

export async function collisionsOf(
  stimulus: Stimulus,
  window: Window,
  survey: Surveyor,
): Promise<Collision[]> {
  const cyclesPerMs = stimulus.scenario.chip.clockHz / 1000;
  const written = Math.round(stimulus.writtenMs * cyclesPerMs);
  const sample = Math.min(Math.max(written, window.from), window.to);
  const aftermath = {
    from: sample,
    to: sample + Math.round((stimulus.lengthMs + AFTERMATH_MS) * cyclesPerMs),
  };
  const [present, absent] = [await survey(sample, aftermath), await survey(null, aftermath)];
  const background = await survey(null, window);

  const landings = ({ places }: Survey, delay: number, aim: (point: number) => Aim): Collision[] =>
    places.map(({ point, passes, count }) => ({
      aim: aim(point),
      cycles: byPromise(
        passes.map(([first]) => first - delay),
        written,
      ),
      count,
    }));
  const collisions = [
    spread(window, sample),
    ...landings(background, 0, (point) => ({ kind: "lands", point })),
  ];
  for (const { line, cycle } of followers(present, absent, sample, QUIET_MS * cyclesPerMs)) {
    const delay = cycle - sample;
    const later = await survey(null, { from: window.from + delay, to: window.to + delay });
    collisions.push(...landings(later, delay, (point) => ({ kind: "follows", point, line })));
  }
  for (const burst of burstsOf(present, absent, sample)) {
    const reach = { from: window.from + burst.end + MARGIN, to: window.to + burst.start };
    for (const [line, cycles] of requestsOf(background, absent)) {
      const within = cycles.filter((cycle) => cycle >= reach.from && cycle <= reach.to);
      const rivals = byPromise(within, written + burst.end).slice(0, RIVALS_A_LINE);
      collisions.push(...(await strikes(burst, line, rivals, window, survey)));
    }
  }
  return collisions;
}

function spread({ from, to }: Window, written: number): Collision {
  const even = Array.from(
    { length: SPREAD + 1 },
    (_, step) => from + Math.round(((to - from) * step) / SPREAD),
  );
  return { aim: { kind: "spread" }, cycles: [written, ...even], count: SPREAD + 2 };
}

/** The nearest to `near`, the first, the last, and then the rest ever more finely spread. */
function byPromise(cycles: readonly number[], near: number): number[] {
  const [first] = cycles;
  if (first === undefined) return [];
  const nearest = cycles.reduce((a, b) => (Math.abs(b - near) < Math.abs(a - near) ? b : a));
  const ordered = new Set([nearest, first, cycles.at(-1) ?? first]);
  for (let stride = 2 ** Math.ceil(Math.log2(cycles.length)); stride >= 1; stride /= 2) {
    for (let index = 0; index < cycles.length; index += stride)
      ordered.add(cycles[index] as number);
  }
  return [...ordered];
}

/** By line, in order of time. */
function requestsOf(...surveys: Survey[]): Map<string, number[]> {
  const requests = new Map<string, number[]>();
  for (const { request, passes } of surveys.flatMap(({ places }) => places)) {
    if (request === null) continue;
    const cycles = new Set([...(requests.get(request) ?? []), ...passes.map(([cycle]) => cycle)]);
    requests.set(
      request,
      [...cycles].sort((a, b) => a - b),
    );
  }
  return requests;
}

/** The interrupts that come some time after the stimulus, and because of it. */
function followers(present: Survey, absent: Survey, at: number, quiet: number) {
  const anyway = requestsOf(absent);
  const own = [...requestsOf(present)].flatMap(([line, cycles]) => {
    const others = new Set(anyway.get(line));
    if (cycles.length <= others.size) return [];
    return cycles
      .filter((cycle) => !others.has(cycle))
      .filter((cycle, index, all) => cycle > at && cycle - (all[index - 1] ?? -quiet) >= quiet)
      .map((cycle) => ({ line, cycle }));
  });
  return own.sort((a, b) => a.cycle - b.cycle).slice(0, MOST_FOLLOWERS);
}

/** The stimulus's own code is at the places that are passed more often with it than without. */
function burstsOf(present: Survey, absent: Survey, at: number): Burst[] {
  const extra = new Map<number, number>();
  for (const { id, count } of present.places) extra.set(id, (extra.get(id) ?? 0) + count);
  for (const { id, count } of absent.places) extra.set(id, (extra.get(id) ?? 0) - count);
  const firsts = new Map<number, number>();
  for (const { id, request, passes } of present.places) {
    const [, cycle] = passes[0] as Pass;
    const isOwn = request === null && (extra.get(id) ?? 0) > 0;
    if (isOwn) firsts.set(id, Math.min(cycle - at, firsts.get(id) ?? cycle));
  }
  const bursts: Burst[] = [];
  for (const [lastPlace, end] of [...firsts].sort(([, a], [, b]) => a - b)) {
    const last = bursts.at(-1);
    if (last && end - last.end <= MARGIN) Object.assign(last, { end, lastPlace });
    else bursts.push({ start: end, end, lastPlace });
  }
  return bursts.slice(0, MOST_BURSTS);
}

/** The timings at which a request of `line`, at one of the cycles `rivals`, lands in the burst. */
async function strikes(
  burst: Burst,
  line: string,
  rivals: readonly number[],
  window: Window,
  survey: Surveyor,
): Promise<Collision[]> {
  const byPlace = new Map<number, Collision>();
  for (const rival of rivals) {
    const { at, end, places } = await justAhead(burst, rival, survey);
    const from = end - (burst.end - burst.start) - MARGIN / 4;
    for (const { id, point, passes } of places) {
      for (const [, last] of passes) {
        const cycle = at + rival - last;
        if (last < from || last > Math.min(rival, end + MARGIN / 4)) continue;
        if (cycle < window.from || cycle > window.to) continue;
        const collision = byPlace.get(id) ?? {
          aim: { kind: "struck", point, line },
          cycles: [],
          count: 0,
        };
        collision.count = collision.cycles.push(cycle);
        byPlace.set(id, collision);
      }
    }
  }
  return [...byPlace.values()];
}

/**
 * Times the stimulus so that the burst ends just before the rival comes, and surveys that. ISRs on
 * the way stretch it by an amount that depends on the timing, so the first guess may need correcting.
 */
async function justAhead(
  burst: Burst,
  rival: number,
  survey: Surveyor,
): Promise<{ at: number; end: number; places: Place[] }> {
  const goal = rival - MARGIN / 2;
  let at = goal - burst.end;
  for (let corrections = 0; ; corrections++) {
    const { places } = await survey(at, { from: at, to: rival + burst.end + MARGIN });
    const ends = places.filter(({ id }) => id === burst.lastPlace).flatMap(({ passes }) => passes);
    const [end = goal] = byPromise(
      ends.map(([, last]) => last),
      goal,
    );
    const isNear = end <= rival && end >= rival - 2 * MARGIN;
    if (isNear || corrections === MOST_CORRECTIONS || at + goal - end < 0)
      return { at, end, places };
    at += goal - end;
  }
}
