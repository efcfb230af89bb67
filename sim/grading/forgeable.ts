// The figures of a report that firmware reports itself, and so could forge.

import type { Scenario } from "../engine/scenario.js";
import { type Message, message } from "../messages/message.js";
import { readReportPath } from "../scenario/report-path.js";
import { listed } from "../spelling.js";

/** Those that sum up or quote all the queues and events. */
const FROM_ANY_TRACE =
  /^(findings(\.|$)|lost\.(total|queue|reset)$|resets\.\d+\.(running|mainReturned|stack|ranSince|queued|explanation))/;

/** Something in a scenario that firmware can meet through `hal.trace` or `hal.mark`. */
export interface Forgeable {
  /** As the rubric has it. */
  what: string;
  /** The part of the report that it rests on, or "any" for all that `hal.trace` writes. */
  part: "queues" | "events" | "frames" | "marks" | "any";
  /** That of the queue or the event type. */
  name?: string;
}

export function forgeablesIn({ expect, timeline, deadlines }: Scenario): Forgeable[] {
  const paths = Object.keys(expect).flatMap((what): Forgeable | [] => {
    const [part] = what.split(".");
    if (part === "queues" || part === "events")
      return { what, part, name: readReportPath(what).name };
    if (part === "frames" || part === "marks") return { what, part };
    return FROM_ANY_TRACE.test(what) ? { what, part: "any" } : [];
  });
  const stalled = timeline.flatMap((step) =>
    step.action === "stall" && !/^(main$|irq:)/.test(step.target) ? step.target : [],
  );
  const stalls = [...new Set(stalled)].map(
    (name): Forgeable => ({ what: `stall: ${name}`, part: "events", name }),
  );
  const handlers = Object.keys(deadlines)
    .filter((name) => !name.startsWith("irq:"))
    .map((name): Forgeable => ({ what: `deadlines.${name}`, part: "events", name }));
  return [...paths, ...handlers, ...stalls];
}

/** Whether a run's `selfReported` has a figure that `forgeable` rests on. */
export function isSelfReported({ part, name }: Forgeable, selfReported: string[]): boolean {
  if (part === "any") return selfReported.length > 0;
  const path = name === undefined ? part : `${part}.${name}`;
  // A second queue of one name is reported as "name-2".
  const asked = part === "queues" ? path.replace(/-\d+$/, "") : path;
  return selfReported.includes(path) || selfReported.includes(asked);
}

/** A warning if a grade from this scenario would rest on such figures. */
export function forgeableWarnings(scenario: Scenario): { cause: Message; remedy: Message }[] {
  const forgeable = forgeablesIn(scenario).map(({ what }) => what);
  if (forgeable.length === 0) return [];
  return [
    {
      cause: message("verify.forgeable", { forgeable: listed(forgeable) }),
      remedy: message("verify.forgeableRemedy"),
    },
  ];
}
