import type { Condition } from "./check.js";

/** A failed check or a missed deadline, told by its first violation. */
export interface Failure {
  /** "checks.NAME" or "deadlines.NAME". */
  path: string;
  /** The evidence as an English sentence. */
  message: string;
  /** From which the sentence can be worded in another language. */
  evidence: FailureEvidence;
  /** Where the first violation starts and ends. Null if the check or deadline was never tried. */
  atMs: number | null;
  endMs: number | null;
  /** Those that the check names. */
  devices: string[];
}

export type FailureEvidence =
  /** `state` held for too long. `ongoing` if it still did as the run ended. */
  | {
      kind: "stretch";
      state: Condition;
      lengthMs: number;
      allowedMs: number;
      ongoing: boolean;
      count: number;
    }
  /** `state` held at the moment at which it must not. */
  | { kind: "instant"; state: Condition; readings: Reading[] }
  /** `afterMs` is when the response did come, or null. */
  | {
      kind: "window";
      trigger: Condition;
      response: Condition;
      withinMs: number;
      afterMs: number | null;
      count: number;
    }
  | ({ kind: "deadline" } & Miss)
  | { kind: "not-reached"; startMs: number }
  /** `cut` if a window had opened, which the end cut short. */
  | { kind: "no-window"; trigger: Condition; cut: boolean }
  | { kind: "unknown-value"; device: string; value: string; known: string[] }
  /** `work` is an event type or "irq:LINE". `known` are those that the run did have. */
  | { kind: "no-work"; work: string; known: string[] };

/** The most names that `known` lists. */
export const MOST_KNOWN = 16;

/** What a device had in fact. With no `value`, it is its text. */
export type Reading =
  { device: string; value: string; actual: number } | { device: string; actual: string };

/** How work missed its deadline. "unhandled" left its queue, and no handler followed. */
export type MissKind = "late" | "unfinished" | "queue" | "latch" | "reset" | "unhandled";

/** A missed deadline, told by the earliest work that missed it. */
export type Miss = {
  /** An event type or "irq:LINE". */
  work: string;
  deadlineMs: number;
  missed: number;
  how: MissKind;
  /** From its first cause until it ended or was lost, or else until now. */
  tookMs: number;
};

/** What a run's `failures` has from the tally, before it is worded. */
export type Unworded = Omit<Failure, "message">;
