import type { Rule } from "../rule.js";

/** A sketch called attachInterrupt() with a number other than 0 or 1, which an Uno ignores. */
export const noSuchInterrupt: Rule<"no-such-interrupt"> = ({ detectors, context }) =>
  detectors.ignoredAttachments.worstFirst().map(({ detail, at, point }) => ({
    evidence: { interrupt: detail },
    at,
    where: context.where(point),
  }));
