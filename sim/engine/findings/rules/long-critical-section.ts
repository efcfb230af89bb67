import type { Rule } from "../rule.js";

/** Interrupts stayed masked for too long while the CPU was awake. */
export const longCriticalSection: Rule<"long-critical-section"> = (tally, now) => {
  const { ms, where } = tally.context;
  const overstays = tally.masking.overstays.copy();
  if (!tally.halted) tally.masking.noteOverstay(now, overstays);
  return overstays.worstFirst().map(({ size, limit, count, at, point }) => ({
    evidence: { longestMs: ms(size), limitMs: ms(limit), count },
    at,
    where: where(point),
  }));
};
