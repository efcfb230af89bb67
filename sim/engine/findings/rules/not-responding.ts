import { qualifiers, type Rule } from "../rule.js";

/** Input waited so long that the loop counted as not responding. */
export const notResponding: Rule<"not-responding"> = ({ detectors, context }) =>
  detectors.freezes.worstFirst().map(({ key, size, detail, count, injected, at, point }) => ({
    evidence: {
      running: key?.label ?? "main",
      ranMs: context.ms(size),
      waiting: detail,
      count,
      ...qualifiers(context, { injected }),
    },
    at,
    where: context.where(point),
  }));
