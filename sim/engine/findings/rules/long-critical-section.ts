import type { Rule } from "../rule.js";

/** Interrupts stayed masked for too long while the CPU was awake. */
export const longCriticalSection: Rule<"long-critical-section"> = (
  { symptoms, context: { ms, where } },
  now,
) =>
  symptoms.longMasksBy(now).map(({ size, detail, count, at, point }) => ({
    evidence: { longestMs: ms(size), limitMs: ms(detail), count },
    at,
    where: where(point),
  }));
