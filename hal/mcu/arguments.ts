// Checks of what firmware passes to the HAL. Each names the call and the argument in its fault.
import type { Cpu } from "./cpu.js";
import { quoted } from "./wording.js";

export function refuse(cpu: Cpu, argument: string, wanted: string, value: unknown): never {
  cpu.fault(`${argument} must be ${wanted}, not ${quoted(value)}`);
}

/** In cycles. */
export function duration(cpu: Cpu, argument: string, ms: unknown): number {
  if (typeof ms !== "number" || !(ms >= 0 && ms < Number.POSITIVE_INFINITY)) {
    refuse(cpu, argument, "a finite number of milliseconds, 0 or more", ms);
  }
  // Far beyond any run's end, yet small enough for sums of cycles to stay exact.
  return Math.min(cpu.clock.cycles(ms), 2 ** 50);
}

/** In cycles, of which there is at least one. */
export function period(cpu: Cpu, argument: string, ms: unknown): number {
  const cycles = duration(cpu, argument, ms);
  const cycleMs = cpu.clock.ms(1);
  if ((ms as number) < cycleMs) refuse(cpu, argument, `at least one cycle (${cycleMs} ms)`, ms);
  return cycles;
}

export function whole(
  cpu: Cpu,
  argument: string,
  value: unknown,
  min: number,
  max: number,
): number {
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    refuse(cpu, argument, `a whole number from ${min} to ${max}`, value);
  }
  return value as number;
}

export function oneOf<T extends string>(
  cpu: Cpu,
  argument: string,
  value: unknown,
  options: readonly T[],
): T {
  if (!options.includes(value as T)) {
    refuse(cpu, argument, `one of ${options.map(quoted).join(", ")}`, value);
  }
  return value as T;
}

export function callable(cpu: Cpu, argument: string, value: unknown): void {
  if (typeof value !== "function") refuse(cpu, argument, "a function", value);
}

/** The value of the only key that `options` may have. */
export function soleOption(cpu: Cpu, call: string, options: unknown, key: string): unknown {
  if (options === undefined) return undefined;
  if (typeof options !== "object" || options === null) {
    refuse(cpu, `${call}: options`, `an object such as { ${key}: 2 }`, options);
  }
  const stray = Object.keys(options).find((other) => other !== key);
  if (stray !== undefined) cpu.fault(`${call}: unknown option ${quoted(stray)}. It takes ${key}.`);
  const value = (options as Record<string, unknown>)[key];
  cpu.throwIfHalted();
  return value;
}
