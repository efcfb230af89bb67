import type { Rule } from "../rule.js";

/** A reset wiped characters that firmware had handed over for sending. */
export const outputLost: Rule<"output-lost"> = ({ detectors, context }) =>
  detectors.lostOutput.worstFirst().map(({ key, size, count, at, point }) => ({
    evidence: { characters: size, cause: key, count },
    at,
    where: context.where(point),
  }));
