import type { Rule } from "../rule.js";

/** A feed came before the watchdog's window had opened, and reset the chip. */
export const watchdogFedEarly: Rule<"watchdog-fed-early"> = ({ watchdog, context }) =>
  watchdog.earlyFeeds.worstFirst().map(({ limit, count, at, point }) => ({
    evidence: { afterMs: context.ms(limit), count },
    at,
    where: context.where(point),
  }));
