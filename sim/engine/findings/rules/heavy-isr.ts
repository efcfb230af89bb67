import type { Rule } from "../rule.js";

/** One run of an ISR was too long by itself: the ISRs that preempted it are not held against it. */
export const heavyIsr: Rule<"heavy-isr"> = (tally, now) => {
  const { ms, where } = tally.context;
  return tally
    .overstaysBy(now)
    .filter(({ key }) => key.lane === "isr")
    .map(({ key, size, limit, count, at, point }) => ({
      evidence: { line: key.name, longestMs: ms(size), limitMs: ms(limit), count },
      at,
      where: where(point),
    }));
};
