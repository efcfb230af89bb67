import { OUT_OF_MEMORY } from "../../hal/mcu/halt.js";
import type { Problem } from "../problem.js";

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

export function explain(limit: Limit, { memoryMb, seconds }: SandboxLimits): Problem {
  switch (limit) {
    case "memory":
      return {
        cause: `${OUT_OF_MEMORY.cause}: firmware may use at most ${memoryMb} MB`,
        remedy: OUT_OF_MEMORY.remedy,
      };
    case "stuck":
      return {
        cause: `one statement ran for more than ${STUCK_SECONDS} s of processor time`,
        remedy:
          "Look for a regular expression that backtracks without end, or work on a huge value.",
      };
    case "time":
      return {
        cause: `the run took more than ${seconds} s of processor time, which is the sandbox's limit`,
        remedy:
          "Firmware that sleeps when it has nothing to do runs far quicker than a loop that polls.",
      };
    case "output":
      return {
        cause: `the run's output is larger than ${OUTPUT_LIMIT_MB} MB, which is the sandbox's limit`,
        remedy: "Write fewer or shorter marks.",
      };
    case "stack":
      return {
        cause: "the sandbox ran out of stack",
        remedy: "Look for a value or a regular expression that is nested thousands of levels deep.",
      };
  }
}
