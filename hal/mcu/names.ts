const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => prefix + index);

export const PINS: readonly string[] = numbered("D", 16);
export const ANALOG_PINS: readonly string[] = numbered("A", 6);
/** A pin's number is its place here. Only a sketch can use an analog pin as a digital one. */
export const ALL_PINS: readonly string[] = [...PINS, ...ANALOG_PINS];
export const TIMERS: readonly string[] = numbered("timer", 4);

/** A line's number is its place here, and the lower number wins a tie of priorities. */
export const LINES: readonly string[] = [
  "tick",
  ...TIMERS,
  ...PINS,
  "adc",
  "uart",
  "worker",
  ...numbered("soft", 8),
];
