// Steps that are valid, and yet do less than they seem to say.
import type { Scenario, Step } from "../../sim/engine/scenario.js";
import { formatDuration } from "../output/figures.js";

export function timelineNotes({ timeline, durationMs }: Scenario): string[] {
  return timeline.flatMap((step, index) => {
    const note = noteOn(step, durationMs);
    return note ? `Note: timeline.${index} ${note}` : [];
  });
}

function noteOn(step: Step, durationMs: number): string | undefined {
  if (step.atMs >= durationMs) {
    return `never happened: it is at ${formatDuration(step.atMs)}, and "duration" is ${formatDuration(durationMs)}.`;
  }
  if (step.action !== "press" || !step.repeat || step.repeat.count === 1) return undefined;
  const { everyMs, arrivals } = step.repeat;
  if (arrivals === "poisson" || (step.holdMs ?? 0) <= everyMs) return undefined;
  return `holds for ${formatDuration(step.holdMs)} every ${formatDuration(everyMs)}, so its presses merge into one. Shorten "hold".`;
}
