import type { Rule } from "../rule.js";

/** ISRs, run after run, left the main program almost no time. */
export const interruptStorm: Rule<"interrupt-storm"> = ({ detectors, context }) => {
  if (!detectors.storms.worst) return [];
  const { isr, trigger, entries, at, length, share } = detectors.storms.worst;
  const evidence = {
    line: isr.name,
    entries,
    lengthMs: context.ms(length),
    share,
    ...(trigger && { trigger }),
  };
  return [{ evidence, at, where: context.where(isr.point) }];
};
