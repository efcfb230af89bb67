import type { Limit as ChipLimit } from "../../hal/mcu/halt.js";
import { message } from "../messages/message.js";
import type { CodedProblem } from "../problem.js";

/** What firmware can exceed, so that its engine has to be ended. */
export type Limit = "memory" | "stuck" | "time" | "output" | "stack";

/** Processor time that one statement may take before the firmware counts as stuck. */
export const STUCK_SECONDS = 3;

/** The longest message or report that may come out of the sandbox, in millions of characters. */
export const OUTPUT_LIMIT_MB = 8;

export interface SandboxLimits {
  /** For firmware, chip and stack together. At least 16. */
  memoryMb: number;
  /** Processor time for one job. A live run has no end, and so no such limit. */
  seconds: number;
  /** As for Unix's `nice`: from 0 to 19, the lowest priority. Only Linux applies it. */
  niceness: number;
}

export const SANDBOX_LIMITS: SandboxLimits = { memoryMb: 64, seconds: 300, niceness: 0 };

/** `spell` gives a call of the HAL as the firmware's language writes it. */
export function explain(
  limit: Limit | ChipLimit["code"],
  { memoryMb, seconds }: SandboxLimits,
  spell: (call: string) => string,
): CodedProblem {
  switch (limit) {
    case "memory":
      return {
        cause: message("limits.memory", { memoryMb }),
        remedy: message("limits.memoryRemedy"),
      };
    case "time-stands-still":
      return {
        cause: message("limits.timeStandsStill"),
        remedy: message("limits.timeStandsStillRemedy", {
          busy: spell("hal.busy()"),
          delay: spell("hal.delay()"),
          sleep: spell("hal.sleep()"),
        }),
      };
    case "stuck":
      return {
        cause: message("limits.stuck", { stuckSeconds: STUCK_SECONDS }),
        remedy: message("limits.stuckRemedy"),
      };
    case "time":
      return {
        cause: message("limits.time", { seconds }),
        remedy: message("limits.timeRemedy"),
      };
    case "output":
      return {
        cause: message("limits.output", { outputLimitMb: OUTPUT_LIMIT_MB }),
        remedy: message("limits.outputRemedy"),
      };
    case "stack":
      return {
        cause: message("limits.stack"),
        remedy: message("limits.stackRemedy"),
      };
  }
}
