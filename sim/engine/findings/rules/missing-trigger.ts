import { PINS } from "../../../../hal/mcu/names.js";
import { type Rule, SET_UP_MS } from "../rule.js";

/** A pin has an ISR, and nothing that could ever request it. */
export const missingTrigger: Rule<"missing-trigger"> = ({ detectors, irqs, context }, now) =>
  detectors.attachments.worstFirst().flatMap(({ key, at, point }) => {
    const line = irqs.lines[key];
    if (!line || !PINS.includes(line.routine.name) || context.ms(now - at) <= SET_UP_MS) return [];
    if (line.raised > 0 || detectors.sources.has(key)) return [];
    return [{ evidence: { pin: line.routine.name }, at, where: context.where(point) }];
  });
