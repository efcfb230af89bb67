import type { Figures } from "../findings/texts.js";
import type { Check } from "./check.js";
import type { FailureEvidence } from "./failure.js";

export interface Style extends Figures {
  /** A time since power-on, as "2.500 s". */
  moment(ms: number): string;
  /** A device's value or a threshold, which is not rounded to three digits. */
  value(value: number): string;
  /** What the reader calls a device. */
  device(name: string): string;
}

/** Every failure in one language, as a sentence. `at` is the moment of its first violation. */
export type FailureTexts = {
  [Kind in FailureEvidence["kind"]]: (
    evidence: Extract<FailureEvidence, { kind: Kind }>,
    style: Style,
    at: string,
  ) => string;
};

/** What a scenario asks: a check, or the deadline of an event type or "irq:LINE". */
export type Rule = Check | { kind?: undefined; work: string; deadlineMs: number };

/** "a", "a and b", or "a, b and c". */
export function joined(parts: string[], and: string): string {
  const last = parts.at(-1) ?? "";
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} ${and} ${last}` : last;
}
