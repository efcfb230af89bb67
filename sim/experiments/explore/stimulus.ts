// Which stimuli to slide, and between which times.
import type { DeviceConfig } from "../../../devices/device.js";
import type { Scenario, Step } from "../../engine/scenario.js";
import { InputError } from "../../problem.js";

const MOST_STIMULI = 8;
/** How far from its written time a stimulus goes, unless it is told. */
const REACH_MS = 5000;

/** One happening of a step, as a step of its own. */
export interface Stimulus {
  /** Its step's place in the file. */
  step: number;
  /** Which repeat of that step it is, from 1, if it had to be split off. */
  repeat: number | null;
  /** The scenario, with the stimulus at `index` of its timeline. */
  scenario: Scenario;
  index: number;
  writtenMs: number;
  /** How long it keeps its wire busy. */
  lengthMs: number;
}

/** The steps asked for, or else those that act on a device: each device's last, and then others. */
export function chooseStimuli(scenario: Scenario, asked: readonly number[]): Stimulus[] {
  const { timeline } = scenario;
  const missing = asked.find((step) => step >= timeline.length);
  if (missing !== undefined) {
    throw new InputError({
      cause: `--step ${missing}: The timeline has no such step.`,
      remedy: `It has ${timeline.length}, numbered from 0.`,
    });
  }
  if (asked.length > 0) return [...new Set(asked)].map((step) => stimulusOf(scenario, step));
  const steps = slidable(scenario).toSorted(([, a], [, b]) => a.atMs - b.atMs);
  if (steps.length === 0) {
    throw new InputError({
      cause: "The scenario has no stimulus to slide.",
      remedy: "Add a step that acts on a device to its timeline, such as { at: 1s, press: up }.",
    });
  }
  const lasts = new Map(steps.map(([place, step]) => [deviceOf(step), place])).values();
  const chosen = [...new Set([...lasts, ...steps.map(([place]) => place)])].slice(0, MOST_STIMULI);
  return chosen.sort((a, b) => a - b).map((step) => stimulusOf(scenario, step));
}

export function slidable({ timeline, durationMs }: Scenario): [number, Step][] {
  return [...timeline.entries()].filter(([, step]) => "device" in step && step.atMs < durationMs);
}

/** Of a regular train, the last moves alone. A Poisson train moves as a whole. */
function stimulusOf(scenario: Scenario, step: number): Stimulus {
  const written = scenario.timeline[step] as Step;
  const { repeat, ...once } = written;
  const lengthMs = lengthOf(written, scenario);
  const count = repeatsBefore(written, scenario.durationMs);
  if (!repeat || repeat.arrivals === "poisson" || count < 2) {
    return { step, repeat: null, scenario, index: step, writtenMs: written.atMs, lengthMs };
  }
  const writtenMs = written.atMs + (count - 1) * repeat.everyMs;
  // At the end, so that every other step keeps its number, and with it its random stream.
  const timeline = [
    ...scenario.timeline.with(step, { ...once, repeat: { ...repeat, count: count - 1 } }),
    { ...once, atMs: writtenMs },
  ];
  const index = timeline.length - 1;
  return { step, repeat: count, scenario: { ...scenario, timeline }, index, writtenMs, lengthMs };
}

export function movedTo({ scenario, index }: Stimulus, atMs: number): Scenario {
  const step = scenario.timeline[index] as Step;
  return { ...scenario, timeline: scenario.timeline.with(index, { ...step, atMs }) };
}

/** As far as it can go without running into another stimulus of its device, or out of the run. */
export function roomFor(stimulus: Stimulus): { fromMs: number; toMs: number } {
  const { scenario, index, writtenMs, lengthMs } = stimulus;
  const device = deviceOf(scenario.timeline[index] as Step);
  let fromMs = Math.max(0, writtenMs - REACH_MS);
  let toMs = Math.min(scenario.durationMs, writtenMs + REACH_MS);
  scenario.timeline.forEach((step, place) => {
    if (place === index || device === undefined || deviceOf(step) !== device) return;
    const before = repeatsBefore(step, writtenMs);
    const timeOf = (repeats: number): number => step.atMs + repeats * (step.repeat?.everyMs ?? 0);
    if (before > 0) fromMs = Math.max(fromMs, timeOf(before - 1) + lengthOf(step, scenario));
    if (before < repeatsBefore(step, scenario.durationMs)) {
      toMs = Math.min(toMs, timeOf(before) - lengthMs);
    }
  });
  return { fromMs: Math.min(fromMs, writtenMs), toMs: Math.max(toMs, writtenMs) };
}

/** Only the first of a Poisson train has a time that can be told from the file. */
function repeatsBefore({ atMs, repeat }: Step, endMs: number): number {
  if (atMs >= endMs) return 0;
  if (!repeat || repeat.arrivals === "poisson") return 1;
  const fit = Math.ceil((endMs - atMs) / repeat.everyMs - 1e-9);
  return Math.min(fit, repeat.count ?? fit);
}

function deviceOf(step: Step): string | undefined {
  return "device" in step ? step.device : undefined;
}

function lengthOf(step: Step, { devices }: Scenario): number {
  if (!("device" in step)) return 0;
  const { bounce = 0, width = 0 } = devices[step.device] as DeviceConfig;
  const heldMs =
    step.action === "press" ? (step.holdMs ?? 0) : step.action === "set" ? step.overMs : 0;
  return heldMs + Number(bounce) + Number(width);
}
