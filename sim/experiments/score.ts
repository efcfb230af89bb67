// Which of several runs did better. The dashboard, the command and its page all use this one rule.
// It scores what became of the inputs and the parts, and never where inputs waited or were lost: a
// heavy ISR has no queue wait and no queue drops, and is no better for that.
import { isUntried } from "../engine/checks/verdict.js";
import { type Labeller, labeller } from "../scenario/labeller.js";
import {
  eventLatency,
  ignoredAmong,
  ignoredParts,
  MEASURES,
  type Measure,
  OUTCOMES,
  OVER_TIME,
  probeMeasures,
  probesAsked,
  type Run,
} from "./measures.js";

/** Times this close, in proportion or in all, are a tie. */
const TIE = { share: 0.05, ms: 0.1 };
/** At any moment, one run may simply not have reached the latest event yet. */
const IN_FLIGHT = 1;

/** One figure of every run. Less is better. A run is named by its place in the list. */
export interface Score extends Omit<Measure, "of"> {
  values: (number | null)[];
  /** The runs that beat another, and that none beats. */
  winners: number[];
  losers: number[];
  /** The runs that would win, but that owe their figure to doing less of the work. */
  didLess: number[];
}

export interface Verdict {
  /** "mixed": every run that wins on something also loses on something. */
  result: "winner" | "mixed" | "tie";
  /** The runs that win on something and lose on nothing. */
  winners: number[];
  scores: Score[];
  /** In a tie, the devices and event types that still did not act equally often. */
  unequal: string[];
}

interface Criterion {
  measure: Measure<Run>;
  /** Whether `run` did less than `other` of the work that the figure is about. */
  didLess?(run: Run, other: Run): boolean;
}

function entry<Value>(record: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

function probeCriteria(name: string, label: Labeller): Criterion[] {
  const { worst, mean, unanswered } = probeMeasures(name, label.probe(name));
  const answered = ({ probes }: Run): number => entry(probes, name)?.responseMs.count ?? 0;
  const waiting = ({ probes }: Run): number => entry(probes, name)?.waitingMs ?? 0;
  const longest = (run: Run): number => Math.max(worst.of(run) ?? 0, waiting(run));
  const didLess = (run: Run, other: Run): boolean =>
    answered(run) < answered(other) || waiting(run) > longest(other);
  return [{ measure: worst, didLess }, { measure: mean, didLess }, { measure: unanswered }];
}

function eventCriterion(type: string, label: Labeller): Criterion {
  const handled = ({ events }: Run): number => entry(events, type)?.handled ?? 0;
  // A queue that merges events does so on purpose.
  const merged = ({ queues }: Run): number =>
    Object.values(queues).reduce((sum, { coalesced }) => sum + coalesced, 0);
  return {
    measure: eventLatency(type, label.event(type)),
    didLess: (run, other) => handled(run) + merged(run) + IN_FLIGHT < handled(other),
  };
}

/** A wait that has not ended is scored once it is longer than every wait that has. */
function waitingCriteria(runs: readonly Run[]): Criterion[] {
  const { stillWaiting, lostInputs } = OUTCOMES;
  const ended = runs.flatMap((run) => [
    MEASURES.latency.of(run) ?? 0,
    MEASURES.irqLatency.of(run) ?? 0,
  ]);
  const isOverdue = (run: Run): boolean => (stillWaiting.of(run) ?? 0) > Math.max(TIE.ms, ...ended);
  const didLess = (run: Run, other: Run): boolean =>
    (lostInputs.of(run) ?? 0) > (lostInputs.of(other) ?? 0);
  return runs.some(isOverdue) ? [{ measure: stillWaiting, didLess }] : [];
}

/** Firmware that never lets a check or a deadline be tried has not done better at it. */
function overTimeCriteria(runs: readonly Run[]): Criterion[] {
  const untried = ({ failures }: Run, part: string): string[] =>
    failures.flatMap((each) => (isUntried(each) && each.path.startsWith(part) ? each.path : []));
  const criterion = (measure: Measure<Run>, part: string): Criterion => ({
    measure,
    didLess: (run, other) =>
      untried(run, part).some((path) => !untried(other, part).includes(path)),
  });
  return [
    criterion(OVER_TIME.violatedChecks, "checks."),
    criterion(OVER_TIME.missedDeadlines, "deadlines."),
  ].filter(({ measure }) => runs.some((run) => measure.of(run) !== null));
}

function criteriaFor(runs: readonly Run[], label: Labeller): Criterion[] {
  const { lostInputs, missedFrames, framingErrors, mistimedDevices } = OUTCOMES;
  const handled = runs.flatMap(({ events }) =>
    Object.entries(events).filter(([, event]) => event.handled > 0),
  );
  // A part that firmware ignores has no timing fault, and none of its inputs is lost.
  const ignoresMore = (run: Run, other: Run): boolean => ignoredParts(run, [other]).length > 0;
  const framesDue = ({ frames }: Run): number => frames.drawn + frames.missed;
  const ifAny: Criterion[] = [
    { measure: ignoredAmong(runs) },
    { measure: mistimedDevices, didLess: ignoresMore },
    { measure: missedFrames, didLess: (run) => framesDue(run) === 0 },
    { measure: framingErrors },
    { measure: MEASURES.faults },
  ];
  return [
    ...overTimeCriteria(runs),
    ...probesAsked(runs).flatMap((name) => probeCriteria(name, label)),
    ...[...new Set(handled.map(([type]) => type))].map((type) => eventCriterion(type, label)),
    ...waitingCriteria(runs),
    { measure: lostInputs, didLess: ignoresMore },
    { measure: MEASURES.resets },
    ...ifAny.filter(({ measure }) => runs.some(measure.of)),
  ];
}

function scoreBy({ measure, didLess }: Criterion, runs: readonly (Run | null)[]): Score {
  const { of, ...named } = measure;
  const values = runs.map((run) => run && of(run));
  const scored = runs.flatMap((run, place) => {
    const value = values[place];
    return run && value != null ? [{ run, place, value }] : [];
  });
  type Scored = (typeof scored)[number];
  const isLower = (one: Scored, other: Scored): boolean =>
    other.value - one.value > (named.unit === "ms" ? Math.max(TIE.ms, TIE.share * other.value) : 0);
  const beats = (one: Scored, other: Scored): boolean =>
    isLower(one, other) && !didLess?.(one.run, other.run);
  const placesOf = (test: (one: Scored, other: Scored) => boolean): number[] =>
    scored.filter((one) => scored.some((other) => test(one, other))).map(({ place }) => place);

  const losers = placesOf((one, other) => beats(other, one));
  const winners = placesOf(beats).filter((place) => !losers.includes(place));
  const out = placesOf(isLower).filter((place) => ![...winners, ...losers].includes(place));
  return { ...named, values, winners, losers, didLess: out };
}

function unequalIn(runs: readonly Run[]): string[] {
  const counts = runs.map(({ devices, events }) => [
    ...Object.entries(devices).map(([name, { activations }]) => [name, activations] as const),
    ...Object.entries(events).map(([name, { handled }]) => [name, handled] as const),
  ]);
  const countIn = (own: (typeof counts)[number], name: string): number =>
    own.reduce((sum, [each, count]) => sum + (each === name ? count : 0), 0);
  const names = new Set(counts.flat().map(([name]) => name));
  return [...names].filter((name) => new Set(counts.map((own) => countIn(own, name))).size > 1);
}

/** A run that could not be finished is null, and takes no part. */
export function judgeRuns(
  runs: readonly (Run | null)[],
  label = labeller(undefined, "en"),
): Verdict {
  const finished = runs.filter((run) => run !== null);
  const scores = criteriaFor(finished, label).map((criterion) => scoreBy(criterion, runs));
  const losers = new Set(scores.flatMap((score) => score.losers));
  const winners = [...runs.keys()].filter(
    (place) => !losers.has(place) && scores.some((score) => score.winners.includes(place)),
  );
  const result = losers.size === 0 ? "tie" : winners.length > 0 ? "winner" : "mixed";
  const unequal = result === "tie" ? unequalIn(finished).map(label.output) : [];
  return { result, winners, scores, unequal };
}
