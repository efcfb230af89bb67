import { qualifiers, type Rule } from "../rule.js";

/** The watchdog ran out while a handler, an ISR or the main program kept the CPU. */
export const watchdogTimeout: Rule<"watchdog-timeout"> = ({ watchdog, context }) =>
  watchdog.expiries
    .worstFirst()
    .filter(({ key, injected }) => key.lane !== "sleep" || injected > 0)
    .map(({ key, size, detail, count, at, point, injected }) => {
      const { ms, where } = context;
      const longest = key.duration.max;
      const repeated = key.lane === "handler" && longest < size && { longestMs: ms(longest) };
      return {
        evidence: {
          running: key.label,
          ranMs: ms(size),
          timeoutMs: ms(detail),
          count,
          ...repeated,
          ...(key.label === "main" && watchdog.expiredWithoutLoop && { cause: "main-returned" }),
          ...qualifiers(context, { injected }),
        },
        at,
        where: where(point),
      };
    });
