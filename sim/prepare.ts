import { type Compiled, compileFirmware } from "./compiler/compile.js";
import type { LoadedScenario } from "./scenario/load.js";

/** Compiles a scenario's firmware from within its roots, for the sandbox if `confined`. */
export function compileFor(
  { firmware, roots, scenario }: LoadedScenario,
  confined: boolean,
): Promise<Compiled> {
  return compileFirmware({ main: firmware, roots, timing: scenario.timing, confined });
}
