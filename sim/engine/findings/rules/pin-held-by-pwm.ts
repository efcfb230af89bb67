import { PINS } from "../../../../hal/mcu/names.js";
import { type Rule, SET_UP_MS } from "../rule.js";

/** Firmware wrote to a pin on which PWM runs, and has not stopped that since. Either order is fine. */
export const pinHeldByPwm: Rule<"pin-held-by-pwm"> = ({ detectors, context }, now) =>
  detectors.writesUnderPwm
    .worstFirst()
    .filter(({ at }) => context.ms(now - at) > SET_UP_MS)
    .map(({ key, at, point }) => ({
      evidence: { pin: PINS[key] ?? "" },
      at,
      where: context.where(point),
    }));
