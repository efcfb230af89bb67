import type { Scenario } from "../engine/scenario.js";
import type { Problem } from "../problem.js";
import { listed } from "../scenario/spelling.js";

/** The parts of a report that come, wholly or partly, from `hal.trace` and `hal.mark`. */
const SELF_REPORTED =
  /^((queues|events|frames|marks|findings)(\.|$)|lost\.(?!latch$)|resets\.\d+\.(running|stack|ranSince|queued|explanation))/;

/** A warning if a grade from this scenario would rest on the firmware's own word. */
export function forgeableIn({ expect, timeline }: Scenario): Problem[] {
  const stalls = timeline.flatMap((step) =>
    step.action === "stall" && !/^(main$|irq:)/.test(step.target) ? `stall: ${step.target}` : [],
  );
  const weak = [
    ...Object.keys(expect).filter((path) => SELF_REPORTED.test(path)),
    ...new Set(stalls),
  ];
  if (weak.length === 0) return [];
  return [
    {
      cause: `This rests on what firmware says of itself, and can forge: ${listed(weak)}.`,
      remedy: "It cannot forge devices, probes, irqs, lost.latch, cpu, watchdog or resets.count.",
    },
  ];
}
