import type { Rule } from "../rule.js";

/** A byte was overwritten before firmware had read it. Where an ISR was late, it is a lost request. */
export const uartOverrun: Rule<"uart-overrun"> = ({ uart, context }) => {
  if (!uart.firstLoss) return [];
  const { at, point } = uart.firstLoss;
  const evidence = { overruns: uart.counts.overruns, read: uart.bytesRead };
  return [{ evidence, at, where: context.where(point) }];
};
