import { ALL_PINS, ANALOG_PINS } from "../../../../hal/mcu/names.js";
import type { Rule } from "../rule.js";

/** By the key of `noise`. */
const PINS_READ = [...ALL_PINS, ...ANALOG_PINS];

/** Firmware read a pin that nothing held, or took an interrupt from one. */
export const floatingInput: Rule<"floating-input"> = ({ detectors, context, language }) =>
  detectors.noise
    .worstFirst()
    // A sketch reads an open analog pin once on purpose, for randomSeed().
    .filter(({ key, count }) => language !== "arduino" || key < ALL_PINS.length || count > 1)
    .map(({ key, count, at, point }) => ({
      evidence: {
        pin: PINS_READ[key] ?? "",
        count,
        ...(ANALOG_PINS.includes(ALL_PINS[key] ?? "") && { readAs: "digital" as const }),
      },
      at,
      where: context.where(point),
    }));
