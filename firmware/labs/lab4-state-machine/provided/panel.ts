// The alarm's wiring. Both inputs are debounced in hardware, so each press is one falling edge.
import type { Hal } from "irqlab";

export interface Params {
  exitMs: number;
  entryMs: number;
  sirenMs: number;
}

export const INPUTS = { key: "D2", door: "D3" } as const;
export const OUTPUTS = { warning: "D10", armed: "D11", siren: "D12" } as const;

export type Input = keyof typeof INPUTS;
export type Output = keyof typeof OUTPUTS;

/** Runs `isr` each time that the key is turned, or that the door opens. */
export function onInput(hal: Hal, input: Input, isr: () => void): void {
  const pin = INPUTS[input];
  hal.gpio.mode(pin, "pullup");
  hal.gpio.interruptOn(pin, "falling");
  hal.irq.attach(pin, isr);
}

/** Turns these outputs on, and the others off. */
export function show(hal: Hal, on: readonly Output[]): void {
  for (const output of Object.keys(OUTPUTS) as Output[]) {
    hal.gpio.mode(OUTPUTS[output], "output");
    hal.gpio.write(OUTPUTS[output], on.includes(output) ? 1 : 0);
  }
}
