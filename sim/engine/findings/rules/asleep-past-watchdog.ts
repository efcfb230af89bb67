import type { Rule } from "../rule.js";

/** The watchdog ran out, and sleep had more of that time than anything else. */
export const asleepPastWatchdog: Rule<"asleep-past-watchdog"> = ({ watchdog, context }) =>
  watchdog.expiries
    .worstFirst()
    .filter(({ key, injected }) => key.lane === "sleep" && !injected)
    .map(({ size, detail, count, at, point }) => ({
      evidence: { timeoutMs: context.ms(detail), sleptMs: context.ms(size), count },
      at,
      where: context.where(point),
    }));
