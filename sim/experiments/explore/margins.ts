// A failure that runs unbroken from an end of the window may be no fault of the firmware's: no
// firmware answers a stimulus that comes as the run ends. It is excused only for a known reason.
import type { Trial } from "../../engine/explore/slide.js";
import type { Aim } from "./collision.js";

/** As long as firmware may ignore an input on purpose: the usual debounce of 50 ms, and a little. */
const SETTLING_MS = 60;
/** The most of a window that start-up may take. */
const START_UP_SHARE = 0.1;

export interface Tried extends Trial {
  atMs: number;
  aim: Aim;
}

/** What ends the window on one side. "limit" is `--from`, `--to` or the default reach. */
export type Boundary = "start-up" | "neighbour" | "run-end" | "limit";

export interface Margin {
  side: "start" | "end";
  reason: Exclude<Boundary, "limit"> | "last-output";
  /** From the window's end inwards. */
  trials: Tried[];
}

export interface MarginContext {
  boundaries: Record<Margin["side"], Boundary>;
  fromMs: number;
  toMs: number;
  writtenMs: number;
  /** How long the stimulus keeps its wire busy. */
  lengthMs: number;
  /** When firmware gives its last output in a run without the stimulus, or null. */
  lastOutputMs: number | null;
  /** Tries these timings again in a run that goes on for longer. */
  runLonger(timesMs: number[]): Promise<Trial[]>;
}

/** `tried` is in order of time. */
export async function marginsOf(tried: Tried[], around: MarginContext): Promise<Margin[]> {
  const inward = {
    start: tried.filter(({ atMs }) => atMs < around.writtenMs),
    end: tried.filter(({ atMs }) => atMs > around.writtenMs).reverse(),
  };
  const margins: Margin[] = [];
  for (const side of ["start", "end"] as const) {
    const trials = unbrokenFailure(inward[side]);
    const reason = await reasonFor(trials, around.boundaries[side], around);
    if (reason) margins.push({ side, reason, trials });
  }
  return margins;
}

/** The leading trials that share a symptom, without those that also fail in another way. */
function unbrokenFailure(inward: Tried[]): Tried[] {
  const trials = [];
  let always = inward[0]?.broken.map(symptomOf) ?? [];
  for (const trial of inward) {
    always = always.filter((symptom) => trial.broken.map(symptomOf).includes(symptom));
    if (always.length === 0) break;
    if (trial.broken.every((path) => always.includes(symptomOf(path)))) trials.push(trial);
  }
  return trials;
}

/** Too close to its neighbour, a stimulus is first lost, then unanswered, then late: one symptom. */
function symptomOf(path: string): string {
  return /^(probes|events|irqs|queues|lost)\./.test(path) ? "crowded" : path;
}

async function reasonFor(
  trials: Tried[],
  boundary: Boundary,
  { fromMs, toMs, writtenMs, lengthMs, lastOutputMs, runLonger }: MarginContext,
): Promise<Margin["reason"] | undefined> {
  const [outer, inner] = [trials[0], trials.at(-1)];
  if (!outer || !inner || boundary === "limit") return undefined;
  const widthMs = Math.abs(inner.atMs - outer.atMs);
  if (boundary === "neighbour") return widthMs <= SETTLING_MS ? boundary : undefined;
  if (boundary === "start-up") {
    const mostMs = Math.min(SETTLING_MS, START_UP_SHARE * (toMs - fromMs));
    return widthMs <= mostMs ? boundary : undefined;
  }

  const ends = [inner, outer];
  const longer = await runLonger(ends.map(({ atMs }) => atMs));
  const passesLonger = ends.every(({ broken }, index) =>
    broken.every((path) => !longer[index]?.broken.includes(path)),
  );
  if (passesLonger) return "run-end";
  // Firmware that reports once, such as a final count, cannot count what comes after that.
  const isAfterReport =
    lastOutputMs !== null &&
    lastOutputMs > writtenMs &&
    Math.abs(inner.atMs - lastOutputMs) <= lengthMs + SETTLING_MS &&
    !inner.broken.some((path) => path.startsWith("probes."));
  return isAfterReport ? "last-output" : undefined;
}
