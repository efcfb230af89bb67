import type { Rule } from "../rule.js";

/** A handler, an ISR or a statement of main's set-up is still running, long after it began. */
export const neverReturns: Rule<"never-returns"> = ({ symptoms, context }, now) => {
  const hang = symptoms.halted ? undefined : symptoms.hangs.current();
  if (!hang) return [];
  const evidence = { running: hang.task.label, lengthMs: context.ms(now - hang.since) };
  return [{ evidence, at: hang.since, where: context.where(hang.point) }];
};
