// Groups the failed runs of one stimulus into stretches of time.
import type { Margin, Tried } from "./margins.js";

/** Timings, one after another among those tried, which all break something. */
export interface Stretch {
  fromMs: number;
  toMs: number;
  timings: number;
  broken: string[];
}

export interface Breaks {
  /** The trials that count: all but those in the `margins`. */
  counted: Tried[];
  breaks: (Stretch & { example: Tried })[];
  /** What fails from an end of the window, for a reason that is no fault of the firmware's. */
  margins: (Stretch & Pick<Margin, "side" | "reason">)[];
}

/** `tried` is in order of time. */
export function breaksOf(tried: Tried[], excusable: Margin[]): Breaks {
  const excused = new Set(excusable.flatMap(({ trials }) => trials));
  const margins = excusable.map(({ trials, ...margin }) => ({ ...margin, ...stretchOf(trials) }));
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
