// What the model of a custom device is given. A model is not firmware: it runs beside the chip.
import type { Level } from "../hal/hal.js";

/**
 * A custom device, as its model sees it: `export default function oven(part: Part, config) {}`.
 * That function runs once, at time 0, and sets up the functions that run later. None of them takes
 * any of the chip's time, and a reset of the chip changes nothing here.
 *
 * What a function writes takes effect when it returns: in order, and at the same instant.
 */
export interface Part {
  /** A digital pin that the part senses. `name` is a key of `pins` in the scenario. */
  input(name: string): PartInput;
  /** A digital pin that the part drives. It drives nothing until the first `write`. */
  output(name: string): PartOutput;
  /** An analog pin on which the part puts a voltage. It is 0 V until the first `write`. */
  analog(name: string): PartAnalog;

  /** Calls `run` every `ms` milliseconds, the first time `ms` from now. Returns a function that stops it. */
  every(ms: number, run: () => void): () => void;
  /** Calls `run` once, `ms` milliseconds from now. Returns a function that cancels it. */
  after(ms: number, run: () => void): () => void;
  /** Milliseconds since the run began, with their fraction. */
  now(): number;
  /** From 0 up to, but not including, 1. Each device has its own stream, which the scenario's seed fixes. */
  random(): number;

  /**
   * Shows a figure, which checks read as `oven.celsius` and the report as `values.celsius`.
   * The first one that a part shows is drawn beside it.
   */
  show(name: string, value: number): void;
  /** Shows a text in place of the last one. A check reads it with `oven shows TEXT`. */
  text(text: string): void;
  /** Says whether the part is on, which is what its name alone means in a check. It starts off. */
  setActive(active: boolean): void;

  /**
   * Says which timeline steps and live inputs the part takes. Call it before the model's function
   * returns. With a `range`, the page offers a slider for `set`, and values outside it are refused.
   */
  onStep(steps: PartSteps, range?: PartRange): void;
}

export interface PartInput {
  /** The level when the running function was called. It is 0 if nothing drives or pulls the wire. */
  read(): Level;
  /** Calls `listener` at each edge, those of PWM included. */
  onChange(listener: (level: Level) => void): void;
  /**
   * Starts to time the wire. The function that it returns gives the share of the time, from 0 to 1,
   * for which the wire was high since that function was last called. Use it for a heater or a motor:
   * it misses no pulse, as `read` does, and is far quicker than `onChange` under PWM.
   */
  dutyMeter(): () => number;
}

export interface PartOutput {
  /** `undefined` lets go of the wire, as an open-drain output does. */
  write(level: Level | boolean | undefined): void;
}

export interface PartAnalog {
  /** The chip's ADC reads from 0 to 3.3 V, and takes a voltage outside that for the nearer end. */
  write(volts: number): void;
}

export interface PartSteps {
  /** `{ press: oven }`. `release` follows when the step's `hold` has passed. */
  press?(): void;
  release?(): void;
  /** `{ pulse: oven }`. */
  pulse?(): void;
  /** `{ set: oven, to: 30, over: 2s }`. True is 1 and false is 0. `overMs` is 0 without `over`. */
  set?(to: number, overMs: number): void;
}

/** The values that `set` takes. */
export interface PartRange {
  min: number;
  max: number;
  /** As the page writes it after a number: "°C". */
  unit?: string;
}
