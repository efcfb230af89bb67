import { qualifiers, type Rule } from "../rule.js";

/** A shorter sleep is harmless: an ordinary handler can delay an event as much. */
const LEAST_MS = 1;

/** The loop went to sleep, unmasked, with an event in its queue. */
export const lostWakeup: Rule<"lost-wakeup"> = ({ detectors, context }, now) =>
  detectors.lostWakeups
    .missedBy(now)
    .worstFirst()
    .filter(({ size }) => context.ms(size) > LEAST_MS)
    .map(({ key, size, count, at, point, ...rest }) => ({
      evidence: { queue: key.name, sleptMs: context.ms(size), count, ...qualifiers(context, rest) },
      at,
      where: context.where(point),
    }));
