import { qualifiers, type Rule } from "../rule.js";

/** Interrupts stayed masked for too long while the CPU was awake. */
export const longCriticalSection: Rule<"long-critical-section"> = ({ detectors, context }, now) =>
  detectors.longMasksBy(now).map(({ size, detail, count, at, point, ...rest }) => ({
    evidence: {
      longestMs: context.ms(size),
      limitMs: context.ms(detail),
      count,
      ...qualifiers(context, rest),
    },
    at,
    where: context.where(point),
  }));
