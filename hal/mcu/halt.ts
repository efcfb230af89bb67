import type { ResetReason } from "./records.js";

/** Why firmware has stopped running. While there is one, the stack is being unwound. */
export type Halt =
  { kind: "reset"; reason: ResetReason } | { kind: "fault" } | { kind: "end" } | Limit;

/** The run has passed a limit of the simulator, which a real chip does not have. */
export interface Limit {
  kind: "limit";
  code: "memory" | "time-stands-still";
  cause: string;
  remedy: string;
  point: number;
}

/** What is thrown to unwind. Firmware may catch it, but its next meter point throws it again. */
export const UNWIND: unknown = Object.freeze(Object.create(null));

export const MEMORY_LIMIT_MB = 256;

export const OUT_OF_MEMORY = {
  code: "memory" as const,
  cause: "out of memory",
  remedy: "Look for a list that only ever grows, or a huge array. A real chip has a few kilobytes.",
};

export const TIME_STANDS_STILL = {
  code: "time-stands-still" as const,
  cause: "time stands still: millions of statements, interrupts or boots ran in one instant",
  remedy:
    "Under ideal timing only hal.busy(), hal.delay() and hal.sleep() let time pass. " +
    'Call one of them here, or use "timing: realistic".',
};
