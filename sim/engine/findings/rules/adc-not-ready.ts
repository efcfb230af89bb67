import { ANALOG_PINS } from "../../../../hal/mcu/names.js";
import type { Rule } from "../rule.js";

/** Firmware fetched the result during a conversion, and so got the one before. */
export const adcNotReady: Rule<"adc-not-ready"> = ({ detectors, context }) =>
  detectors.earlyResults.worstFirst().map(({ detail, count, at, point }) => ({
    evidence: { pin: ANALOG_PINS[detail] ?? "", count },
    at,
    where: context.where(point),
  }));
