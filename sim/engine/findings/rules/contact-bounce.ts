import type { Rule } from "../rule.js";

const HOW = ["repeated", "on-release", "on-press"] as const;

/** A bounce made firmware act again, or act as if the button had moved the other way. */
export const contactBounce: Rule<"contact-bounce"> = ({ detectors, context }) =>
  detectors.bounces.mistakes.worstFirst().map(({ key, detail, count, at, point }) => ({
    evidence: { device: key, count, how: HOW[detail] ?? "repeated" },
    at,
    where: context.where(point),
  }));
