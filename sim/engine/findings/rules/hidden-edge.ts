import { PINS } from "../../../../hal/mcu/names.js";
import type { Rule } from "../rule.js";

/** How long firmware that polls the pin gets to read it. */
const POLL_MS = 100;

/** A second device asserted an edge-triggered pin, which made no edge, and firmware did not look. */
export const hiddenEdge: Rule<"hidden-edge"> = ({ detectors, context }, now) =>
  detectors.hiddenEdges
    .missedBy(now - context.cycles(POLL_MS))
    .worstFirst()
    .map(({ key, count, at, point }) => ({
      evidence: { pin: PINS[key] ?? "", count },
      at,
      where: context.where(point),
    }));
