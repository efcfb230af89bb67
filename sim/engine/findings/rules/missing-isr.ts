import { type Rule, SET_UP_MS } from "../rule.js";

/** A pin, a timer or the UART has been making requests, and its line has never had an ISR. */
export const missingIsr: Rule<"missing-isr"> = ({ detectors, irqs, context }, now) =>
  detectors.sources.worstFirst().flatMap(({ key, at, point }) => {
    const line = irqs.lines[key];
    if (!line || line.attached || line.raised === 0 || context.ms(now - at) <= SET_UP_MS) return [];
    const evidence = { line: line.routine.name, raised: line.raised };
    return [{ evidence, at, where: context.where(point) }];
  });
