import { PINS } from "../../../../hal/mcu/names.js";
import type { Rule } from "../rule.js";

/** Setting the level just before the mode is good practice: the pin then never glitches. */
const GRACE_MS = 10;

/** Firmware wrote a 1 to a pin, and has not made it an output since. */
export const pinNotOutput: Rule<"pin-not-output"> = ({ idleWrites, context }, now) =>
  idleWrites
    .worstFirst()
    .filter(({ at }) => context.ms(now - at) > GRACE_MS)
    .map(({ key, count, at, point }) => ({
      evidence: { pin: PINS[key] ?? "", count },
      at,
      where: context.where(point),
    }));
