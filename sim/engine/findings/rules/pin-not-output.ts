import { PINS } from "../../../../hal/mcu/names.js";
import { type Rule, SET_UP_MS } from "../rule.js";

/** Firmware wrote a 1 to a pin, and has not made it an output since. Either order is fine. */
export const pinNotOutput: Rule<"pin-not-output"> = ({ detectors, context }, now) =>
  detectors.idleWrites
    .worstFirst()
    .filter(({ at }) => context.ms(now - at) > SET_UP_MS)
    .map(({ key, count, at, point }) => ({
      evidence: { pin: PINS[key] ?? "", count },
      at,
      where: context.where(point),
    }));
