import type { Rule } from "../rule.js";

/** Firmware tried to stop a watchdog that only a reset stops. */
export const watchdogNotStopped: Rule<"watchdog-not-stopped"> = ({ watchdog, context }) =>
  watchdog.ignoredStops.worstFirst().map(({ count, at, point }) => ({
    evidence: { count },
    at,
    where: context.where(point),
  }));
