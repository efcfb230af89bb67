import type { Rule } from "../rule.js";

/** The watchdog ran out while a handler, an ISR or the main program kept the CPU. */
export const watchdogTimeout: Rule<"watchdog-timeout"> = ({ watchdog, context: { ms, where } }) =>
  watchdog.expiries
    .worstFirst()
    .filter(({ key }) => key.lane !== "sleep")
    .map(({ key, size, detail, count, at, point }) => {
      const longest = key.duration.max;
      const repeated = key.lane === "handler" && longest < size && { longestMs: ms(longest) };
      return {
        evidence: {
          running: key.label,
          ranMs: ms(size),
          timeoutMs: ms(detail),
          count,
          ...repeated,
        },
        at,
        where: where(point),
      };
    });
