import type { Rule } from "../rule.js";

/** The watchdog ran out while a handler, an ISR or the main program kept the CPU. */
export const watchdogTimeout: Rule<"watchdog-timeout"> = ({ watchdog, context }) =>
  watchdog.expiries
    .worstFirst()
    .filter(({ key }) => key.lane !== "sleep")
    .map(({ key, size, detail, count, at, point }) => ({
      evidence: {
        running: key.label,
        ranMs: context.ms(size),
        timeoutMs: context.ms(detail),
        count,
      },
      at,
      where: context.where(point),
    }));
