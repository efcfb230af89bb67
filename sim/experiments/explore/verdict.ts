// Makes sense of the runs of one stimulus.
import type { Trial } from "../../engine/explore/slide-task.js";
import type { Aim } from "./timings.js";

export interface Tried extends Trial {
  atMs: number;
  aim: Aim;
}

/** Timings, one after another among those tried, which all break something. */
export interface Stretch {
  fromMs: number;
  toMs: number;
  timings: number;
  broken: string[];
}

export interface Verdict {
  /** The trials that count: all but those in the `margins`. */
  counted: Tried[];
  breaks: (Stretch & { example: Tried })[];
  /**
   * What fails all the way from an end of the window is no race. The stimulus is then too close to
   * its neighbour for any firmware, or too late for an answer before the run ends.
   */
  margins: (Stretch & { side: "start" | "end" })[];
}

/** `tried` is in order of time. An end of the window that the user chose has no margin. */
export function judge(
  tried: Tried[],
  writtenMs: number,
  chosen: { start: boolean; end: boolean },
): Verdict {
  const excused = new Set<Tried>();
  const margins: Verdict["margins"] = [];
  const sides = [
    { side: "start", inward: tried.filter(({ atMs }) => atMs < writtenMs) },
    { side: "end", inward: tried.filter(({ atMs }) => atMs > writtenMs).reverse() },
  ] as const;
  for (const { side, inward } of sides.filter(({ side }) => !chosen[side])) {
    const margin = [];
    let always = inward[0]?.broken.map(symptomOf) ?? [];
    for (const trial of inward) {
      always = always.filter((symptom) => trial.broken.map(symptomOf).includes(symptom));
      if (always.length === 0) break;
      if (trial.broken.every((path) => always.includes(symptomOf(path)))) margin.push(trial);
    }
    for (const trial of margin) excused.add(trial);
    if (margin.length > 0) margins.push({ side, ...stretchOf(margin) });
  }

  const runs: Tried[][] = [[]];
  for (const trial of tried) {
    if (trial.broken.length > 0 && !excused.has(trial)) runs.at(-1)?.push(trial);
    else runs.push([]);
  }
  const breaks = runs
    .filter((run) => run.length > 0)
    .map((run) => ({ ...stretchOf(run), example: exampleOf(run) }));
  return { counted: tried.filter((trial) => !excused.has(trial)), breaks, margins };
}

/** Too close to its neighbour, a stimulus is first lost, then unanswered, then late: all one thing. */
function symptomOf(path: string): string {
  return /^(probes|events|irqs|queues|lost)\./.test(path) ? "crowded" : path;
}

/** One that was aimed at a line of the firmware, if any was. */
function exampleOf(run: Tried[]): Tried {
  return run.find(({ aim }) => aim.kind !== "spread") ?? (run[0] as Tried);
}

function stretchOf(trials: Tried[]): Stretch {
  const ends = [trials[0], trials.at(-1)].map((trial) => trial?.atMs ?? 0);
  return {
    fromMs: Math.min(...ends),
    toMs: Math.max(...ends),
    timings: trials.length,
    broken: [...new Set(trials.flatMap(({ broken }) => broken))],
  };
}
