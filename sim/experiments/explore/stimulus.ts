// Which stimuli to slide, and between which times.

import type { DeviceConfig } from "../../../devices/device.js";
import type { Scenario, Step } from "../../engine/scenario.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { byPriority } from "./collision.js";
import type { Boundary } from "./margins.js";

const MOST_STIMULI = 8;
/** With its start and stop bits. */
const BITS_PER_BYTE = 10;
/** How far from its written time a stimulus goes, by default. */
export const REACH_MS = 5000;

/** One occurrence of a step, split off as a step of its own so that it can move. */
export interface Stimulus {
  /** Its step's place in the file. */
  step: number;
  /** Which repeat of that step it is, from 1, if it had to be split off. */
  repeat: number | null;
  /** How many repeats could be split off that step, or 1. */
  repeats: number;
  /** The scenario, with the stimulus at `index` of its timeline. */
  scenario: Scenario;
  index: number;
  writtenMs: number;
  /** How long it keeps its wire busy. */
  lengthMs: number;
}

/** The last repeat of each chosen step and then, while there is room, their earlier repeats. */
export function chooseStimuli(
  scenario: Scenario,
  asked: readonly number[],
  withEarlier = true,
): Stimulus[] {
  const lasts = chooseSteps(scenario, asked).map((step) => stimulusOf(scenario, step));
  const room = withEarlier ? Math.max(0, MOST_STIMULI - lasts.length) : 0;
  const earlier = lasts.flatMap(({ step, repeats }) => {
    const count = Math.min(repeats - 1, room);
    const spread = Array.from(
      { length: count },
      (_, index) => 1 + Math.floor((index * (repeats - 1)) / count),
    );
    return byPriority(spread, 1).map((repeat, rank) => ({ step, repeat, rank }));
  });
  const chosen = earlier.sort((a, b) => a.rank - b.rank).slice(0, room);
  chosen.sort((a, b) => a.step - b.step || a.repeat - b.repeat);
  return [...lasts, ...chosen.map(({ step, repeat }) => stimulusOf(scenario, step, repeat))];
}

/** The steps asked for, or else those that act on a device: each device's last, and then others. */
function chooseSteps(scenario: Scenario, asked: readonly number[]): number[] {
  const { timeline } = scenario;
  const missing = asked.find((step) => step >= timeline.length);
  if (missing !== undefined) {
    throw new InputError({
      cause: message("experiments.noSuchStep", { missing }),
      remedy: message("scenario.noItemRemedy", { count: timeline.length }),
    });
  }
  if (asked.length > 0) return [...new Set(asked)];
  const steps = slidable(scenario).toSorted(([, a], [, b]) => a.atMs - b.atMs);
  if (steps.length === 0) {
    throw new InputError({
      cause: message("experiments.noStimulus"),
      remedy: message("rubric.noStimulusRemedy"),
    });
  }
  const lasts = new Map(steps.map(([place, step]) => [deviceOf(step), place])).values();
  const chosen = [...new Set([...lasts, ...steps.map(([place]) => place)])].slice(0, MOST_STIMULI);
  return chosen.sort((a, b) => a - b);
}

export function slidable({ timeline, durationMs }: Scenario): [number, Step][] {
  return [...timeline.entries()].filter(([, step]) => "device" in step && step.atMs < durationMs);
}

/** Of a regular train, one repeat moves alone: by default, the last. A Poisson train moves whole. */
function stimulusOf(scenario: Scenario, step: number, which?: number): Stimulus {
  const written = scenario.timeline[step] as Step;
  const { repeat: train, ...once } = written;
  const lengthMs = lengthOf(written, scenario);
  const repeats = repeatsBefore(written, scenario.durationMs);
  if (!train || train.arrivals === "poisson" || repeats < 2) {
    const writtenMs = written.atMs;
    return { step, repeat: null, repeats: 1, scenario, index: step, writtenMs, lengthMs };
  }
  const repeat = which ?? repeats;
  const timeOf = (place: number): number => written.atMs + (place - 1) * train.everyMs;
  const part = (first: number, count: number): Step[] =>
    count > 0 ? [{ ...once, atMs: timeOf(first), repeat: { ...train, count } }] : [];
  const moved = { ...once, atMs: timeOf(repeat) };
  const [kept = moved, ...added] = [
    ...part(1, repeat - 1),
    ...part(repeat + 1, repeats - repeat),
    moved,
  ];
  // At the end, so that every other step keeps its number, and with it its random stream.
  const timeline = [...scenario.timeline.with(step, kept), ...added];
  const split = { scenario: { ...scenario, timeline }, index: timeline.length - 1 };
  return { step, repeat, repeats, ...split, writtenMs: moved.atMs, lengthMs };
}

/** Its scenario, going on for longer with no further stimuli but those of a Poisson train. */
export function withLongerRun({ scenario }: Stimulus): Scenario {
  const durationMs = scenario.durationMs + REACH_MS;
  const timeline = scenario.timeline.map((step): Step => {
    const count = repeatsBefore(step, scenario.durationMs);
    if (count === 0) return { ...step, atMs: durationMs };
    return step.repeat?.arrivals === "regular"
      ? { ...step, repeat: { ...step.repeat, count } }
      : step;
  });
  return { ...scenario, durationMs, timeline };
}

export function movedTo({ scenario, index }: Stimulus, atMs: number): Scenario {
  const step = scenario.timeline[index] as Step;
  return { ...scenario, timeline: scenario.timeline.with(index, { ...step, atMs }) };
}

export interface Room {
  fromMs: number;
  toMs: number;
  start: Boundary;
  end: Boundary;
}

/** As far as it can go without running into another stimulus of its device, or out of the run. */
export function roomFor(stimulus: Stimulus): Room {
  const { scenario, index, writtenMs, lengthMs } = stimulus;
  const device = deviceOf(scenario.timeline[index] as Step);
  const room: Room = {
    fromMs: writtenMs - REACH_MS,
    toMs: writtenMs + REACH_MS,
    start: "limit",
    end: "limit",
  };
  const startAt = (fromMs: number, start: Boundary): void => {
    if (fromMs >= room.fromMs) Object.assign(room, { fromMs: Math.min(fromMs, writtenMs), start });
  };
  const endAt = (toMs: number, end: Boundary): void => {
    if (toMs <= room.toMs) Object.assign(room, { toMs: Math.max(toMs, writtenMs), end });
  };
  startAt(0, "start-up");
  endAt(scenario.durationMs, "run-end");
  scenario.timeline.forEach((step, place) => {
    if (place === index || device === undefined || deviceOf(step) !== device) return;
    const before = repeatsBefore(step, writtenMs);
    const timeOf = (repeats: number): number => step.atMs + repeats * (step.repeat?.everyMs ?? 0);
    if (before > 0) startAt(timeOf(before - 1) + lengthOf(step, scenario), "neighbour");
    if (before < repeatsBefore(step, scenario.durationMs))
      endAt(timeOf(before) - lengthMs, "neighbour");
  });
  return room;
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
  const { bounce = 0, width = 0, baud } = devices[step.device] as DeviceConfig;
  if (step.action === "send") return (1000 * BITS_PER_BYTE * step.bytes.length) / Number(baud);
  const heldMs = step.action === "press" ? (step.holdMs ?? 0) : "overMs" in step ? step.overMs : 0;
  return heldMs + Number(bounce) + Number(width);
}
