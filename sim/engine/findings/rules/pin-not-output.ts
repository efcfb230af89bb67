import { ALL_PINS, LINES } from "../../../../hal/mcu/names.js";
import { type Rule, SET_UP_MS } from "../rule.js";

/** Firmware wrote a 1 to a pin, and has not made it an output since. Either order is fine. */
export const pinNotOutput: Rule<"pin-not-output"> = ({ detectors, context, language }, now) => {
  // In a sketch, a 1 turns on the pull-up of a pin that it uses as an input.
  const isPullUp = (pin: number): boolean =>
    language === "arduino" &&
    ((detectors.pinsRead & (1 << pin)) !== 0 ||
      detectors.sources.has(LINES.indexOf(ALL_PINS[pin] ?? "")));
  return detectors.idleWrites
    .worstFirst()
    .filter(({ key, at }) => context.ms(now - at) > SET_UP_MS && !isPullUp(key))
    .map(({ key, count, at, point }) => ({
      evidence: { pin: ALL_PINS[key] ?? "", count },
      at,
      where: context.where(point),
    }));
};
