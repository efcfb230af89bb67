import { LINES } from "../../../../hal/mcu/names.js";
import type { Rule } from "../rule.js";

/** Other code attached an ISR to a line that had one. */
export const isrReplaced: Rule<"isr-replaced"> = ({ detectors, context }) =>
  detectors.replacedIsrs.worstFirst().map(({ key, detail, count, at, point }) => ({
    evidence: { line: LINES[key] ?? "", earlier: context.where(detail) ?? "", count },
    at,
    where: context.where(point),
  }));
