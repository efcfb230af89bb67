// What the user has chosen on the page, as opposed to what the files say, and how it carries over.
import { dequal } from "dequal";
import type { Scenario, Step } from "../engine/scenario.js";
import type { LoadedScenario } from "../scenario/load.js";
import { explained } from "../scenario/mistake.js";
import { plainData } from "../scenario/plain.js";
import { checkChoices, controlledParams } from "../scenario/presentation.js";
import { parseInput, writeStep } from "../scenario/step.js";
import type { Playback, Variant } from "./run/playback.js";

export type Params = Scenario["params"];

/** How a run begins: with which inputs, at what moment, and whether paused there. */
export interface Start extends Pick<Playback, "pausedBy"> {
  inputs: Step[];
  atMs: number;
}

/** All that decides a run, besides its files. */
export interface RunChoices {
  params: Params;
  variant: Variant | null;
  /** Without it, the run starts as its lab says. */
  start?: Start;
}

export const FROM_POWER_ON: Start = { inputs: [], atMs: 0, pausedBy: null };

/** `given`, checked and spelt as in a file. Throws `InputError`. */
export function checkParams({ scenario, controls }: LoadedScenario, given: Params): Params {
  return explained(() => {
    const plain = plainData(given) as Params;
    checkChoices(plain, controls);
    const all = controlledParams({ ...scenario.params, ...plain }, controls);
    return Object.fromEntries(Object.entries(all).filter(([name]) => Object.hasOwn(plain, name)));
  });
}

/** Whoever changes a param in the file means that value, whatever its switch said before. */
export function paramsStillValid(chosen: Params, before: Scenario, after: Scenario): Params {
  const unchanged = (name: string) => dequal(before.params[name], after.params[name]);
  return Object.fromEntries(Object.entries(chosen).filter(([name]) => unchanged(name)));
}

/** An input falls away if its device has gone, or no longer takes it. */
export function inputsStillValid(inputs: Step[], before: Scenario, after: Scenario): Step[] {
  if (dequal([before.devices, before.chip], [after.devices, after.chip])) return inputs;
  return inputs.filter((step) => {
    const { at: _, ...input } = writeStep(step);
    try {
      return parseInput(input, after);
    } catch {
      return false;
    }
  });
}

/** The inputs up to a moment. A press under way keeps its release, or it would never end. */
export function inputsUpTo(inputs: Step[], atMs: number): Step[] {
  const held = new Set<string>();
  // An input made after a rewind is listed after later ones that were replayed.
  const inOrder = inputs.toSorted((a, b) => a.atMs - b.atMs);
  const kept = inOrder.filter((step) => {
    const past = step.atMs <= atMs;
    if (past && step.action === "press" && step.holdMs === null) held.add(step.device);
    const endsPress = step.action === "release" && held.delete(step.device);
    return past || endsPress;
  });
  const keptSet = new Set(kept);
  return inputs.filter((step) => keptSet.has(step));
}
