import type { Rule } from "../rule.js";

/** A feed came before the watchdog's window had opened, and reset the chip. */
export const watchdogFedEarly: Rule<"watchdog-fed-early"> = ({ watchdog, context }) =>
  watchdog.earlyFeeds.worstFirst().map(({ detail, count, at, point }) => ({
    evidence: { afterMs: context.ms(detail), count },
    at,
    where: context.where(point),
  }));
