/** The messages of an exam. Types only. None of them may hold anything of a key or a mark. */
import type { Language } from "../../../sim/exports/html/words.js";
import type { Words } from "../../../sim/session/protocol/messages.js";
import type { Sheet } from "../../../sim/sheet/sheet.js";
import type { BenchIdentity, RosterMessage } from "./messages.js";

/** "closed" lasts only until the marks have been written, or for as long as that fails. */
export type ExamStatus = "open" | "closed" | "marked";

/** The first message that a student's page gets. The scenario's other keys may give the answer away. */
export interface SheetMessage {
  type: "sheet";
  title: Words;
  name: string;
  /** Of the bench, and so of its variant. */
  number: number;
  sheet: Sheet;
}

/** Follows the sheet, and each change to the answers or to the exam's status. */
export interface AnswersMessage {
  type: "answers";
  /** By row id, as `writeCells` gives them. A blank row is left out. */
  answers: Record<string, string>;
  /** False once the exam is closed, and always for the teacher. */
  editable: boolean;
  closed: boolean;
}

export interface ExamProgress extends BenchIdentity {
  /** The rows with anything written in them, right or wrong. */
  answered: number;
  rows: number;
}

export interface ExamWallMessage extends RosterMessage {
  exam: ExamStatus;
  benches: ExamProgress[];
}

/** `close` also marks it, with feedback in that language. */
export type ExamWallRequest = { type: "close"; language: Language } | { type: "reopen" };
