import { type Compiled, compileFirmware } from "./compiler/compile.js";
import { isWithin } from "./paths.js";
import { InputError } from "./problem.js";
import type { LoadedScenario } from "./scenario/load.js";

/**
 * Compiles a scenario's firmware for its engine. Given the scenario's folder as `sandbox`, it trusts
 * neither of them: the firmware must lie in that folder, and the program runs in the sandbox.
 */
export function compileFor(
  { file, firmware, scenario }: LoadedScenario,
  sandbox: string | false,
): Promise<Compiled> {
  const confined = sandbox !== false;
  if (confined && !isWithin(sandbox, firmware)) {
    throw new InputError({
      file,
      cause: "In the sandbox, the firmware must be inside the scenario's folder.",
      remedy: "Copy it there. A link to a file elsewhere does not count.",
    });
  }
  return compileFirmware({ main: firmware, timing: scenario.timing, confined });
}
