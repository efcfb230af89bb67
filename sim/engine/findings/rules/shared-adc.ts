import { ANALOG_PINS } from "../../../../hal/mcu/names.js";
import type { Rule } from "../rule.js";

/** Code that asked for one pin lost the converter to code that asked for another. */
export const sharedAdc: Rule<"shared-adc"> = ({ detectors, context }) =>
  detectors.sharedAdc.worstFirst().map(({ key, detail, count, at, point }) => ({
    evidence: { pin: ANALOG_PINS[key] ?? "", other: ANALOG_PINS[detail] ?? "", count },
    at,
    where: context.where(point),
  }));
