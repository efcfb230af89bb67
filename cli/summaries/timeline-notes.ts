// Steps that are valid, and yet do less than they seem to say.

import type { Scenario, Step } from "../../sim/engine/scenario.js";
import { formatDuration } from "../output/figures.js";
import { phrase } from "../output/language.js";

export function timelineNotes({ timeline, durationMs }: Scenario): string[] {
  return timeline.flatMap((step, index) => {
    const note = noteOn(step, durationMs);
    return note ? phrase("summary.note", { index, note }) : [];
  });
}

function noteOn(step: Step, durationMs: number): string | undefined {
  if (step.atMs >= durationMs) {
    return phrase("summary.neverHappened", {
      atMs: formatDuration(step.atMs),
      durationMs: formatDuration(durationMs),
    });
  }
  if (step.action !== "press" || !step.repeat || step.repeat.count === 1) return undefined;
  const { everyMs, arrivals } = step.repeat;
  if (arrivals === "poisson" || (step.holdMs ?? 0) <= everyMs) return undefined;
  return phrase("summary.pressesMerge", {
    holdMs: formatDuration(step.holdMs),
    everyMs: formatDuration(everyMs),
  });
}
