import type { Rule } from "../rule.js";

/** One run of an ISR was too long by itself: the ISRs that preempted it are not held against it. */
export const heavyIsr: Rule<"heavy-isr"> = ({ symptoms, context: { ms, where } }, now) =>
  symptoms
    .longRunsBy(now)
    .filter(({ key }) => key.lane === "isr")
    .map(({ key, size, detail, count, at, point }) => ({
      evidence: { line: key.name, longestMs: ms(size), limitMs: ms(detail), count },
      at,
      where: where(point),
    }));
