// The results of an exploration, over all its stimuli.
import type { Exploration } from "./explore.js";
import type { Tried } from "./margins.js";
import type { Stimulus } from "./stimulus.js";

export interface TriedTiming {
  stimulus: Stimulus;
  trial: Tried;
}

export interface Worst extends TriedTiming {
  /** In the report. */
  path: string;
  worstMs: number;
}

function timingsOf({ slides }: Exploration): TriedTiming[] {
  return slides.flatMap(({ stimulus, counted }) => counted.map((trial) => ({ stimulus, trial })));
}

const distance = ({ stimulus, trial }: TriedTiming): number =>
  Math.abs(trial.atMs - stimulus.writtenMs);

/** Of the timings that break something, the smallest change to the scenario. */
export function nearestBreak({ slides }: Exploration): TriedTiming | undefined {
  return slides
    .flatMap(({ stimulus, breaks }) => breaks.map(({ example }) => ({ stimulus, trial: example })))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** For each response and latency, its worst timing: deadlines, probes, events, lines, worst first. */
export function worstLatencies(exploration: Exploration): Worst[] {
  const worst = new Map<string, Worst>();
  for (const timing of timingsOf(exploration).sort((a, b) => distance(a) - distance(b))) {
    for (const [path, worstMs] of Object.entries(timing.trial.latenciesMs)) {
      if (worstMs > (worst.get(path)?.worstMs ?? -1)) worst.set(path, { ...timing, path, worstMs });
    }
  }
  const rank = ({ path }: Worst): number =>
    ["deadlines", "probes", "events", "irqs"].indexOf(path.split(".")[0] ?? "");
  return [...worst.values()].sort((a, b) => rank(a) - rank(b) || b.worstMs - a.worstMs);
}

/** The findings that the written timing does not give, each with the first timing that does. */
export function newFindings(exploration: Exploration): (TriedTiming & { code: string })[] {
  const seen = new Set(exploration.asWritten.findings);
  return timingsOf(exploration).flatMap((timing) =>
    timing.trial.findings
      .filter((code) => !seen.has(code) && seen.add(code))
      .map((code) => ({ ...timing, code })),
  );
}

const JSON_VERSION = 1;

/** As `--json` prints it. `saved` is the scenario that was written. */
export function explorationJson(
  exploration: Exploration,
  saved: { path: string; root: string | null } | null,
): object {
  const { asWritten, slides, skipped } = exploration;
  const when = ({ stimulus, trial }: TriedTiming) => ({
    step: stimulus.step,
    repeat: stimulus.repeat,
    atMs: trial.atMs,
  });
  return {
    version: JSON_VERSION,
    brokenAsWritten: asWritten.broken,
    stimuli: slides.map(({ stimulus, counted: _, breaks, ...covered }) => ({
      step: stimulus.step,
      repeat: stimulus.repeat,
      repeats: stimulus.repeats,
      writtenMs: stimulus.writtenMs,
      ...covered,
      breaks: breaks.map(({ example: _, ...stretch }) => stretch),
    })),
    skipped,
    worst: worstLatencies(exploration).map((worst) => ({
      path: worst.path,
      asWrittenMs: asWritten.latenciesMs[worst.path] ?? null,
      worstMs: worst.worstMs,
      ...when(worst),
    })),
    findings: newFindings(exploration).map((finding) => ({ code: finding.code, ...when(finding) })),
    saved: saved?.path ?? null,
    root: saved?.root ?? null,
  };
}
