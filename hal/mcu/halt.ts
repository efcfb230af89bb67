import type { ResetReason } from "./records.js";

/** Why firmware has stopped running. While there is one, the stack is being unwound. */
export type Halt =
  { kind: "reset"; reason: ResetReason } | { kind: "fault" } | { kind: "end" } | Limit;

/** The run has passed a limit of the simulator, which a real chip does not have. */
export interface Limit {
  kind: "limit";
  code: "memory" | "time-stands-still";

  point: number;
}

/** What is thrown to unwind. Firmware may catch it, but its next meter point throws it again. */
export const UNWIND: unknown = Object.freeze(Object.create(null));

export const MEMORY_LIMIT_MB = 256;

export const OUT_OF_MEMORY = { code: "memory" } as const;

export const TIME_STANDS_STILL = { code: "time-stands-still" } as const;
