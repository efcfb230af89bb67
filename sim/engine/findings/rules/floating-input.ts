import { ANALOG_PINS, PINS } from "../../../../hal/mcu/names.js";
import type { Rule } from "../rule.js";

const ALL_PINS = [...PINS, ...ANALOG_PINS];

/** Firmware read a pin that nothing held, or took an interrupt from one. */
export const floatingInput: Rule<"floating-input"> = ({ detectors, context, language }) =>
  detectors.noise
    .worstFirst()
    // A sketch reads an open analog pin once on purpose, for randomSeed().
    .filter(({ key, count }) => language !== "arduino" || key < PINS.length || count > 1)
    .map(({ key, count, at, point }) => ({
      evidence: { pin: ALL_PINS[key] ?? "", count },
      at,
      where: context.where(point),
    }));
