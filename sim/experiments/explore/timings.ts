// Works out which timings of a stimulus are worth a run. Up to the instant when it comes, a run is
// the same as one without it, so that one run shows every point at which it can land. Two more
// kinds of collision are aimed for: its own later interrupts, such as a button's release, with
// each point; and other interrupts, such as the tick, with each point of its own handling.
import type { Pass, Place, Survey } from "../../engine/explore/survey.js";
import { byPriority, type Collision, MARGIN, type RunSurvey, type Window } from "./collision.js";
import { type LaterInterrupt, landingsOf } from "./later-interrupts.js";
import type { Stimulus } from "./stimulus.js";

/** How long after a stimulus has ended its own code is still looked for. */
const HANDLING_MS = 500;
/** However few runs there are, this many of its later interrupts are aimed. */
const LEAST_INTERRUPTS = 4;
const MOST_BURSTS = 8;
const REQUESTS_PER_LINE = 3;
const MOST_CORRECTIONS = 3;
const SPREAD = 32;

export interface Preparation {
  window: Window;
  /** The run without the stimulus, over the window. */
  background: Survey;
  interrupts: LaterInterrupt[];
  /** How many surveys and runs the later interrupts may take. */
  budget: number;
}

/** A stretch of the stimulus's own handling with no wait in it, in cycles from the stimulus. */
interface Burst {
  start: number;
  end: number;
  lastPlace: number;
}

/** `aimed` is how many of the later interrupts the collisions cover. */
export async function collisionsOf(
  stimulus: Stimulus,
  { window, background, interrupts, budget }: Preparation,
  survey: RunSurvey,
): Promise<{ collisions: Collision[]; aimed: number }> {
  const cyclesPerMs = stimulus.scenario.chip.clockHz / 1000;
  const written = Math.round(stimulus.writtenMs * cyclesPerMs);
  const sample = Math.min(Math.max(written, window.from), window.to);
  const handling = {
    from: sample,
    to: sample + Math.round((stimulus.lengthMs + HANDLING_MS) * cyclesPerMs),
  };
  const [present, absent] = [await survey(sample, handling), await survey(null, handling)];
  const collisions = [
    spread(window, sample),
    ...background.places.map(
      ({ point, passes, count }): Collision => ({
        aim: { kind: "lands", point },
        cycles: byPriority(
          passes.map(([first]) => first),
          written,
        ),
        count,
      }),
    ),
  ];

  const longest = interrupts.reduce((most, { delay }) => Math.max(most, delay), 0);
  const beyond = await survey(null, { from: window.to + 1, to: window.to + longest });
  const places = [...background.places, ...beyond.places];
  const search = { window, written, cyclesPerMs, background: places, survey };
  let aimed = 0;
  let spent = 0;
  for (const interrupt of interrupts) {
    if (aimed >= LEAST_INTERRUPTS && spent >= budget) break;
    const landings = await landingsOf(interrupt, search);
    collisions.push(...landings.collisions);
    spent += Math.max(1, landings.surveys + landings.collisions.length);
    aimed++;
  }

  for (const burst of burstsOf(present, absent, sample)) {
    const reach = { from: window.from + burst.end + MARGIN, to: window.to + burst.start };
    for (const [line, cycles] of requestsOf(background, absent)) {
      const within = cycles.filter((cycle) => cycle >= reach.from && cycle <= reach.to);
      const requests = byPriority(within, written + burst.end).slice(0, REQUESTS_PER_LINE);
      collisions.push(...(await preemptionsOf(burst, line, requests, window, survey)));
    }
  }
  return { collisions, aimed };
}

function spread({ from, to }: Window, written: number): Collision {
  const even = Array.from(
    { length: SPREAD + 1 },
    (_, step) => from + Math.round(((to - from) * step) / SPREAD),
  );
  return { aim: { kind: "spread" }, cycles: [written, ...even], count: SPREAD + 2 };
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

/** The timings at which a request of `line`, at one of the cycles `requests`, lands in the burst. */
async function preemptionsOf(
  burst: Burst,
  line: string,
  requests: readonly number[],
  window: Window,
  survey: RunSurvey,
): Promise<Collision[]> {
  const byPlace = new Map<number, Collision>();
  for (const request of requests) {
    const { at, end, places } = await surveyJustBefore(burst, request, survey);
    const from = end - (burst.end - burst.start) - MARGIN / 4;
    for (const { id, point, passes } of places) {
      for (const [, last] of passes) {
        const cycle = at + request - last;
        if (last < from || last > Math.min(request, end + MARGIN / 4)) continue;
        if (cycle < window.from || cycle > window.to) continue;
        const collision = byPlace.get(id) ?? {
          aim: { kind: "preempted", point, line },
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
 * Times the stimulus so that the burst ends just before the request comes, and surveys that. ISRs
 * on the way stretch it by an amount that depends on the timing, so the first guess may be wrong.
 */
async function surveyJustBefore(
  burst: Burst,
  request: number,
  survey: RunSurvey,
): Promise<{ at: number; end: number; places: Place[] }> {
  const goal = request - MARGIN / 2;
  let at = goal - burst.end;
  for (let corrections = 0; ; corrections++) {
    const { places } = await survey(at, { from: at, to: request + burst.end + MARGIN });
    const ends = places.filter(({ id }) => id === burst.lastPlace).flatMap(({ passes }) => passes);
    const [end = goal] = byPriority(
      ends.map(([, last]) => last),
      goal,
    );
    const isNear = end <= request && end >= request - 2 * MARGIN;
    if (isNear || corrections === MOST_CORRECTIONS || at + goal - end < 0)
      return { at, end, places };
    at += goal - end;
  }
}
