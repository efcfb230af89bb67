// What marking gives. Plain data, which survives JSON.

import type { Outcome } from "../engine/exercise/log.js";
import type { Column } from "./sheet.js";

/** "unposted" is a post of a handler that never ran. */
export type RowOutcome = Outcome | "unposted";

/**
 * "follows" is a row that differs from the key, but is right given the student's own earlier rows.
 * It earns its mark, so that one slip costs one row.
 */
export type Verdict = "right" | "follows" | "wrong" | "blank";

/** Why a row is wrong. `reason-words.ts` words each in both languages. */
export type Reason =
  | {
      code: "unreadable-event" | "ambiguous-event" | "unreadable-time" | "unreadable-line";
      text: string;
    }
  | { code: "unreadable-outcome" | "ambiguous-outcome"; text: string; among: RowOutcome[] }
  | { code: "wrong-outcome"; among: RowOutcome[] }
  | { code: "missing-cell"; column: Column }
  | {
      code:
        | "two-at-once"
        | "posted-too-early"
        | "post-jumps-queue"
        | "post-forgotten"
        | "condition-ignored"
        | "priority-in-fifo"
        | "priority-ignored"
        | "newest-first"
        | "quota-ignored"
        | "handled-stays"
        | "handled-on-post"
        | "not-next"
        | "queue-is-empty"
        | "over-capacity"
        | "wrong-victim"
        | "not-coalesced"
        | "wrongly-coalesced"
        | "chunk-forgotten"
        | "wrong-order"
        | "wrong-events"
        | "wrong-line"
        | "wrong-loss"
        | "caller-first"
        | "starts-before-arrival"
        | "interrupts-handler"
        | "loop-idle"
        | "out-of-turn"
        | "wrong-start"
        | "wrong-cost"
        | "chunks-not-interleaved"
        | "wait-includes-handler"
        | "wrong-wait"
        | "wrong-arrival"
        | "no-room"
        | "not-lost"
        | "lost-has-times";
    };

/** Of the reasons that are no more than their code. */
export type PlainCode = Exclude<
  Reason,
  { text: string } | { column: Column } | { among: RowOutcome[] }
>["code"];

export interface RowMark {
  /** The row's id. */
  id: string;
  verdict: Verdict;
  /** Of a wrong row: the cells that are wrong, even given the student's own earlier rows. */
  wrong: Column[];
  reason: Reason | null;
}

export interface Marks {
  rows: RowMark[];
  /** The rows that match the key. */
  right: number;
  /** Those, and the rows that follow from the student's own. */
  earned: number;
  total: number;
}

export const earns = (mark: RowMark | undefined): boolean =>
  mark?.verdict === "right" || mark?.verdict === "follows";

export const markOf = (id: string, verdict: Exclude<Verdict, "wrong">): RowMark => ({
  id,
  verdict,
  wrong: [],
  reason: null,
});

export const wrongMark = (id: string, wrong: Column[], reason: Reason): RowMark => ({
  id,
  verdict: "wrong",
  wrong,
  reason,
});
