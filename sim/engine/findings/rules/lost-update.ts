import type { Rule } from "../rule.js";

/** An ISR changed a variable between another's read of it and the store made from that read. */
export const lostUpdate: Rule<"lost-update"> = ({ detectors, points, context }) =>
  detectors.lostUpdates.worstFirst().map(({ count, detail, at, point }) => {
    const unmaskedAt = context.where(detail);
    const evidence = {
      variable: points[point]?.name ?? "",
      count,
      ...(unmaskedAt && { unmaskedAt }),
    };
    return { evidence, at, where: context.where(point) };
  });
