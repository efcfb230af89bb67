// Runs a scenario over a range of one value, and finds where things start to go wrong.

import { isJudged } from "../engine/checks/verdict.js";
import { passed, valueAt } from "../engine/expectations.js";
import type { Report } from "../engine/report.js";
import { revisionOf } from "../files/revision.js";
import type { BatchProgress, EnginePool } from "../host/pool.js";
import { runJob } from "../host/run.js";
import { grouped, message } from "../messages/message.js";
import { InputError, type Problem } from "../problem.js";
import { largest, MEASURES, type Measure, OVER_TIME } from "./measures.js";
import type { Variant, Variants } from "./variant.js";
import { parseVary } from "./vary.js";

const MOST_VALUES = 1000;
const MOST_RUNS = 10_000;

/** What can start to go wrong as the value moves. */
const TROUBLES = {
  watchdog: ({ resets }: Report) => resets.some(({ cause }) => cause === "watchdog"),
  queue: ({ lost }: Report) => lost.queue > 0,
  latch: ({ lost }: Report) => lost.latch > lost.harmless,
  failure: (report: Report) => !passed(report),
};
export type Trouble = keyof typeof TROUBLES;
const TROUBLE_NAMES = Object.keys(TROUBLES) as Trouble[];

export interface SweepPlan {
  path: string;
  seeds: number;
  variants: (Variant & { value: string })[];
  /** Those of the report's paths that the user asked to see. */
  asked: Measure[];
}

/** A whole report may be megabytes, so this is all that is kept of one. */
export interface SweepRun {
  seed: number;
  /** By the measure's key. */
  figures: Record<string, number | null>;
  troubles: Trouble[];
  findings: string[];
  /** Its failed checks and missed deadlines, as "checks.NAME" and "deadlines.NAME". */
  failures: string[];
  /** Why it could not be run to its end. */
  error?: string;
  /** The same, to word in any language. */
  problems?: Problem[];
}

export interface SweepPoint {
  value: string;
  /** Over its seeds: the worst of a time or a depth, and the mean of anything else. */
  figures: Record<string, number | null>;
  runs: SweepRun[];
}

/** The values at which a trouble starts and ends. */
export interface Onset {
  first: string;
  /** The value before the first, or null if it is there from the start. */
  before: string | null;
  /** How many seeds had it at the first. */
  seeds: number;
  /** The first value after that at which no seed has it, or null. */
  gone: string | null;
}

export interface Sweep {
  path: string;
  seeds: number;
  measures: Measure[];
  asked: Measure[];
  points: SweepPoint[];
  onsets: Record<Trouble, Onset | null>;
  /** For each check and deadline that fails at some value, by its path. */
  failures: Record<string, Onset>;
  /** Whether to show passes and failures: a scenario that expects nothing fails only by a fault. */
  judged: boolean;
  /** Whether every value gave the very same reports, as when firmware never reads the param. */
  flat: boolean;
}

/** Reads every value's scenario, so that any `InputError` comes before the first run. */
export async function planSweep(
  loader: Variants,
  typed: string,
  seeds: number,
  reportPaths: readonly string[] = [],
): Promise<SweepPlan> {
  const { path, values } = parseVary(typed, MOST_VALUES);
  if (values.length * seeds > MOST_RUNS) {
    throw new InputError({
      cause: message("experiments.tooManyRuns", {
        count: grouped(values.length * seeds),
        mostRuns: grouped(MOST_RUNS),
      }),
      remedy: message("experiments.tooManyRunsRemedy"),
    });
  }
  const variants = [];
  for (const value of values)
    variants.push({ ...(await loader.load([`${path}=${value}`])), value });
  return { path, seeds, variants, asked: [...new Set(reportPaths)].map(measureAt) };
}

function measureAt(path: string): Measure {
  // Figures are kept by key, so a second measure named "resets" would replace the first.
  const usual = Object.values({ ...MEASURES, ...OVER_TIME }).find(({ key }) => key === path);
  if (usual) return usual;
  const isTime = /Ms(\.(?!count)\w+)?$/.test(path);
  return {
    key: path,
    label: { en: path, es: path },
    unit: isTime ? "ms" : /^cpu\.|Fraction$|\.duty$/.test(path) ? "fraction" : "count",
    of(report) {
      const value = valueAt(report, path);
      return typeof value === "number" ? value : null;
    },
  };
}

export async function sweep(
  pool: EnginePool,
  { path, seeds, variants, asked }: SweepPlan,
  onProgress?: BatchProgress,
): Promise<Sweep> {
  const has = (part: "checks" | "deadlines"): boolean =>
    variants.some(({ job }) => Object.keys(job.scenario[part]).length > 0);
  const overTime = [
    ...(has("checks") ? [OVER_TIME.violatedChecks] : []),
    ...(has("deadlines") ? [OVER_TIME.missedDeadlines] : []),
  ];
  const measures = [...new Set([...Object.values(MEASURES), ...overTime, ...asked])];
  const jobs = variants.flatMap(({ job: { scenario, program } }) =>
    Array.from({ length: seeds }, (_, more) => ({
      scenario: { ...scenario, seed: scenario.seed + more },
      program,
    })),
  );
  const reports = new Set<string>();
  const outcomes = await pool.map(
    jobs,
    async (job, host) => {
      const report = await runJob(job, { host });
      // More reports than seeds already prove that the values differ.
      if (reports.size <= seeds)
        reports.add(revisionOf(JSON.stringify([job.scenario.seed, report])));
      return summarize(report, measures);
    },
    onProgress,
  );
  const runs = outcomes.map((outcome, index): SweepRun => {
    const seed = jobs[index]?.scenario.seed ?? 0;
    if (outcome.ok) return { seed, ...outcome.value };
    const { message: error, problems } = outcome.error;
    return { seed, figures: {}, troubles: [], findings: [], failures: [], error, problems };
  });
  const points = variants.map(({ value }, index) => {
    const own = runs.slice(index * seeds, (index + 1) * seeds);
    const figures = measures.map((measure) => [measure.key, overSeeds(measure, own)]);
    return { value, figures: Object.fromEntries(figures), runs: own };
  });
  const onsets = TROUBLE_NAMES.map((trouble) => [
    trouble,
    onsetOf(({ troubles }) => troubles.includes(trouble), points),
  ]);
  const failures = [...new Set(runs.flatMap((run) => run.failures))].map((failed) => [
    failed,
    onsetOf((run) => run.failures.includes(failed), points),
  ]);
  const judged =
    jobs.some(({ scenario }) => isJudged(scenario)) ||
    runs.some(({ troubles, error }) => troubles.includes("failure") || error !== undefined);
  // Whole reports are compared, because an expectation can fail on what the figures omit.
  const flat = points.length > 1 && reports.size === seeds && outcomes.every(({ ok }) => ok);
  return {
    path,
    seeds,
    measures,
    asked,
    points,
    onsets: Object.fromEntries(onsets),
    failures: Object.fromEntries(failures),
    judged,
    flat,
  };
}

function summarize(report: Report, measures: Measure[]): Omit<SweepRun, "seed"> {
  return {
    figures: Object.fromEntries(measures.map(({ key, of }) => [key, of(report)])),
    troubles: TROUBLE_NAMES.filter((trouble) => TROUBLES[trouble](report)),
    findings: [...new Set(report.findings.map(({ code }) => code))],
    failures: report.failures.map(({ path }) => path),
  };
}

function overSeeds(measure: Measure, runs: SweepRun[]): number | null {
  const values = runs.flatMap(({ figures }) => figures[measure.key] ?? []);
  const isWorst = measure.unit === "ms" && !/\.(min|mean|stddev|p50)$/.test(measure.key);
  if (values.length === 0 || isWorst || /(^|\.)(peakD|d)epth$/.test(measure.key))
    return largest(values);
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function seedsWith(trouble: Trouble, { runs }: SweepPoint): number {
  return runs.filter(({ troubles }) => troubles.includes(trouble)).length;
}

/** Values at which no run finished are left out. */
function onsetOf(has: (run: SweepRun) => boolean, all: SweepPoint[]): Onset | null {
  const seeds = ({ runs }: SweepPoint): number => runs.filter(has).length;
  const points = all.filter(({ runs }) => runs.some(({ error }) => error === undefined));
  const index = points.findIndex((point) => seeds(point) > 0);
  const first = points[index];
  if (!first) return null;
  return {
    first: first.value,
    before: points[index - 1]?.value ?? null,
    seeds: seeds(first),
    gone: points.slice(index).find((point) => seeds(point) === 0)?.value ?? null,
  };
}

/** The measures that a table has room for, leaving out any that no run had. */
export function tableMeasures({ points, measures, asked }: Sweep): Measure[] {
  const { response, unanswered, latency, peakDepth, lost, resets, unfed, cpuAwake } = MEASURES;
  const had = ({ key }: Measure): boolean =>
    points.some(({ figures }) => (key === unanswered.key ? figures[key] : figures[key] !== null));
  const usual = [response, unanswered, latency, peakDepth, lost, resets, unfed, cpuAwake];
  const overTime = Object.values(OVER_TIME).filter((measure) => measures.includes(measure));
  return [...new Set([...usual.filter(had), ...overTime, ...asked])];
}
