import type { ResetRun } from "../../tally/detectors/reset-loops.js";
import type { Case } from "../evidence.js";
import { qualifiers, type Rule } from "../rule.js";

const LEAST_RESETS = 3;

/** The chip reset itself again and again. */
export const resetLoop: Rule<"reset-loop"> = ({ detectors, context }, now) => {
  const loop = (cause: "watchdog" | "software", run?: ResetRun): Case<"reset-loop">[] => {
    if (!run || run.count < LEAST_RESETS) return [];
    const { count, firstAt, lastAt, point, injected } = run;
    const everyMs = context.ms((lastAt - firstAt) / (count - 1));
    const evidence = { cause, count, everyMs, ...qualifiers(context, { injected }) };
    return [{ evidence, at: firstAt, where: context.where(point) }];
  };
  const { watchdog, software } = detectors.resetLoops;
  // A few calls of hal.reset() that then stop are deliberate.
  const unsettled = software && now - software.lastAt <= 2 * software.life;
  return [...loop("watchdog", watchdog), ...(unsettled ? loop("software", software) : [])];
};
