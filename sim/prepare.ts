import { type Compiled, compileFirmware } from "./compiler/compile.js";
import type { LoadedScenario } from "./scenario/load.js";

/** Compiles a scenario's firmware from within its roots, for the sandbox or else for V8. */
export function compileFor(
  { firmware, roots, scenario }: LoadedScenario,
  sandbox: boolean | string,
): Promise<Compiled> {
  const confined = sandbox !== false;
  return compileFirmware({ main: firmware, roots, timing: scenario.timing, confined });
}
