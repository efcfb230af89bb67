import type { Rule } from "../rule.js";

/** Characters crossed the cable while its two ends had rates too far apart. */
export const baudMismatch: Rule<"baud-mismatch"> = ({ detectors, context }) =>
  detectors.baudMismatches.worstFirst().map(({ key, detail, count, at, point }) => ({
    evidence: { baud: key, remoteBaud: detail, count },
    at,
    where: context.where(point),
  }));
