import type { Rule } from "../rule.js";

/** ISRs, run after run, left the main program next to no time. */
export const interruptStorm: Rule<"interrupt-storm"> = ({ symptoms, context }) => {
  if (!symptoms.storms.worst) return [];
  const { isr, trigger, entries, at, length, share } = symptoms.storms.worst;
  const evidence = {
    line: isr.name,
    entries,
    lengthMs: context.ms(length),
    share,
    ...(trigger && { trigger }),
  };
  return [{ evidence, at, where: context.where(isr.point) }];
};
