import { qualifiers, type Rule } from "../rule.js";

/** One run of an ISR was too long by itself: the time of ISRs that preempted it does not count. */
export const heavyIsr: Rule<"heavy-isr"> = ({ detectors, context }, now) =>
  detectors
    .longRunsBy(now)
    .filter(({ key }) => key.lane === "isr")
    .map(({ key, size, detail, count, at, point, ...rest }) => ({
      evidence: {
        line: key.name,
        longestMs: context.ms(size),
        limitMs: context.ms(detail),
        count,
        ...qualifiers(context, rest),
      },
      at,
      where: context.where(point),
    }));
