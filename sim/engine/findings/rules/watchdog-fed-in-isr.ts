import type { Rule } from "../rule.js";

/** An ISR fed the watchdog, which then says nothing about whether the loop is alive. */
export const watchdogFedInIsr: Rule<"watchdog-fed-in-isr"> = ({ watchdog, context }) =>
  watchdog.feedingIsrs.worstFirst().map(({ key, count, at, point }) => ({
    evidence: { line: key.name, count },
    at,
    where: context.where(point),
  }));
