// Runs a few variants of a scenario, and sets their figures side by side.

import type { Fact } from "../engine/facts.js";
import type { Report } from "../engine/report.js";
import type { BatchProgress, EnginePool, Outcome } from "../host/pool.js";
import { runJob } from "../host/run.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { MEASURES, type Measure, probesAsked } from "./measures.js";
import { judgeRuns, type Verdict } from "./score.js";
import type { Variant, Variants } from "./variant.js";
import { parseVary } from "./vary.js";

const MOST_COMPARED = 12;

export interface ComparedVariant extends Variant {
  /** Its values alone: "heavy, fifo". */
  label: string;
  /** Its own changes, each as `--set` takes it. */
  set: string[];
}

export interface Comparison {
  paths: string[];
  columns: (ComparedVariant & { outcome: Outcome<Report> })[];
  verdict: Verdict;
  /** Whether the verdict means anything: at least two variants ran, on the same inputs. */
  isFair: boolean;
  /** The figures that explain the scores, and take no part in them. */
  details: { measure: Measure; values: (number | null)[] }[];
  /** Whether no probe had a stimulus, so that no response was measured. */
  unprobed: boolean;
  /** Whether every variant gave the very same report, as when firmware never reads the param. */
  alike: boolean;
}

/** Every combination of the values. Throws an `InputError` before anything has run. */
export async function loadCompared(
  variants: Variants,
  typed: readonly string[],
): Promise<{ paths: string[]; compared: ComparedVariant[] }> {
  const varies = typed.map((each) => parseVary(each, MOST_COMPARED));
  const paths = varies.map(({ path }) => path);
  const count = varies.reduce((product, { values }) => product * values.length, 1);
  const twice = paths.find((path, index) => paths.indexOf(path) < index);
  if (twice !== undefined || count < 2) {
    throw new InputError({
      cause: twice
        ? message("experiments.variedTwice", { twice })
        : message("experiments.oneVariant"),
      remedy: message("experiments.valuesTogether"),
    });
  }
  if (count > MOST_COMPARED) {
    throw new InputError({
      cause: message("experiments.tooManyVariants", { count, mostCompared: MOST_COMPARED }),
      remedy: message("experiments.tooManyVariantsRemedy"),
    });
  }
  const combinations = varies.reduce<string[][]>(
    (earlier, { values }) => earlier.flatMap((chosen) => values.map((value) => [...chosen, value])),
    [[]],
  );
  const compared = [];
  for (const values of combinations) {
    const set = values.map((value, index) => `${paths[index]}=${value}`);
    compared.push({ ...(await variants.load(set)), label: values.join(", "), set });
  }
  return { paths, compared };
}

function inputsOf({ job: { scenario } }: ComparedVariant): string {
  return JSON.stringify([scenario.timeline, scenario.durationMs, scenario.seed]);
}

export async function compare(
  pool: EnginePool,
  { paths, compared }: { paths: string[]; compared: ComparedVariant[] },
  watch: { onProgress?: BatchProgress; onFact?: (column: number, fact: Fact) => void } = {},
): Promise<Comparison> {
  const { onProgress, onFact } = watch;
  const outcomes = await pool.map(
    [...compared.entries()],
    ([column, { job }], host) =>
      runJob(job, { host, onFact: onFact && ((fact) => onFact(column, fact)) }),
    onProgress,
  );
  const reports = outcomes.flatMap((outcome) => (outcome.ok ? [outcome.value] : []));
  const { lost, lostAtLatch, lostHarmlessly, lostAtQueue, lostOnReset, lostAtUart } = MEASURES;
  const { unfed, irqLatency, longestIsr, cpuIsr, cpuAwake } = MEASURES;
  const measures = [
    ...[lost, lostAtLatch, lostHarmlessly, lostAtQueue, lostOnReset, lostAtUart],
    ...[unfed, irqLatency, longestIsr, cpuIsr, cpuAwake],
  ];
  const rows = measures.map((measure) => ({
    measure,
    values: outcomes.map((outcome) => (outcome.ok ? measure.of(outcome.value) : null)),
  }));
  const distinct = new Set(reports.map((report) => JSON.stringify(report)));
  return {
    paths,
    columns: compared.map((each, index) => ({
      ...each,
      outcome: outcomes[index] as Outcome<Report>,
    })),
    verdict: judgeRuns(outcomes.map((outcome) => (outcome.ok ? outcome.value : null))),
    isFair: reports.length > 1 && new Set(compared.map(inputsOf)).size === 1,
    details: rows.filter(({ values }) => values.some((value) => value !== null)),
    unprobed: probesAsked(reports).length === 0,
    alike: reports.length > 1 && reports.length === outcomes.length && distinct.size === 1,
  };
}
