import type { LoadedScenario } from "./scenario/load.js";
import { type Compiled, compileFirmware } from "./toolchain/typescript/compile.js";

/** Compiles a scenario's firmware from within its roots, for the sandbox if `untrusted`. */
export function compileFor(
  { firmware, roots, scenario }: LoadedScenario,
  untrusted: boolean,
): Promise<Compiled> {
  return compileFirmware({ main: firmware, roots, timing: scenario.timing, untrusted });
}
