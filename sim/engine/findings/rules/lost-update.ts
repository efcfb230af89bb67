import type { Rule } from "../rule.js";

/** An ISR changed a variable between another's read of it and the store made from that read. */
export const lostUpdate: Rule<"lost-update"> = ({ symptoms, points, context }) =>
  symptoms.lostUpdates.worstFirst().map(({ count, at, point }) => ({
    evidence: { variable: points[point]?.name ?? "", count },
    at,
    where: context.where(point),
  }));
