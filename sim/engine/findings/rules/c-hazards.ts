// Two mistakes that only compiled C can make. The meter notices each as it does harm.
import type { Rule } from "../rule.js";

/** An ISR changed a variable, and a loop went on with the copy that the optimiser had kept. */
export const missingVolatile: Rule<"missing-volatile"> = ({ detectors, points, context }) => {
  const found = new Map<string, ReturnType<Rule<"missing-volatile">>[number]>();
  for (const { at, point } of detectors.staleReads.worstFirst()) {
    const variable = points[point]?.name ?? "";
    if (!found.has(variable))
      found.set(variable, { evidence: { variable }, at, where: context.where(point) });
  }
  return [...found.values()];
};

/** A 64-bit read got one half of the old value, and one half of the new. */
export const tornRead: Rule<"torn-read"> = ({ detectors, points, context }) =>
  detectors.tornReads.worstFirst().map(({ count, at, point }) => ({
    evidence: { variable: points[point]?.name ?? "", count },
    at,
    where: context.where(point),
  }));
