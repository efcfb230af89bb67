import type { Timing } from "./scenario.js";

/** A place in the firmware's source at which the meter runs. */
export interface Point {
  /** Relative to the folder of the firmware's main file, with forward slashes. */
  file: string;
  line: number;
  /** At a function's entry, its name. At a store, the source text of what it writes to. */
  name?: string;
}

/** Compiled firmware, as plain data that can be sent to any host. */
export interface Program {
  /** How `code` is to be loaded. `runtime.ts` has a loader for each format. An exercise has no code. */
  format: "javascript" | "wasm" | "exercise";
  /**
   * In JavaScript, the source of a strict-mode function expression, `(meter, library, isHarmless) => main`.
   * Each boot calls
   * it, which runs the top level of the firmware's files again and returns the default export.
   * `meter` is a `Meter`, and `library` is what `import … from "irqlab"` gives.
   * `isHarmless` says which calls a waiting loop may make.
   * In "wasm", a metered module in base64, as `wasm/abi.ts` describes it.
   */
  code: string;
  /** The timing that the meter points were written for. */
  timing: Timing;
  points: Point[];
  /** Untrusted JavaScript never runs on the host's own engine. WebAssembly is its own boundary. */
  untrusted: boolean;
  /** Whether it is an Arduino sketch. */
  isSketch?: boolean;
  /** Whether the chip may skip the turns of a waiting loop. The run is the same either way. */
  skipsLoops?: boolean;
  /** Of the scenario's custom devices, if it has any. */
  models?: ModelProgram[];
}

/** A device's model. It is JavaScript for ideal timing, whatever the firmware is. */
export interface ModelProgram extends Pick<Program, "code" | "points"> {
  /** As the scenario's `model` has it. */
  path: string;
  /** Its main file, as its points name it. */
  file: string;
}

/** "main.ts:41", or null before firmware has passed any point. */
export function whereIs(program: Program, point: number): string | null {
  const place = program.points[point];
  return place ? `${place.file}:${place.line}` : null;
}
