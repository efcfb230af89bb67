import type { Code, Evidence } from "./evidence.js";

/** A finding in words. */
export interface Wording {
  title: string;
  /** The evidence, and what follows from it. */
  message: string;
  remedy: string;
}

/** Figures as the reader writes them. */
export interface Figures {
  /** A count in full, and anything else to three digits. */
  number(value: number): string;
  /** With the unit that suits it. */
  time(ms: number): string;
}

/** What is added to any finding that an injected stall caused. */
export type InjectedText = (wording: Wording, stall: string) => Wording;

/** Every finding in one language. One that a language lacks is a type error. */
export type FindingTexts = { [C in Code]: (evidence: Evidence[C], figures: Figures) => Wording };
