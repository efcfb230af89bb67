import type { Rule } from "../rule.js";

/** A handler, an ISR or a statement of main's set-up is still running, long after it began. */
export const neverReturns: Rule<"never-returns"> = ({ detectors, context }, now) => {
  const hang = detectors.halted ? undefined : detectors.hangs.current();
  if (!hang) return [];
  const evidence = { running: hang.routine.label, lengthMs: context.ms(now - hang.since) };
  return [{ evidence, at: hang.since, where: context.where(hang.point) }];
};
