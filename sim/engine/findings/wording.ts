// Findings in words. The report's English and the dashboard's two languages all come from here.
import type { Finding } from "../report.js";
import { english } from "./english.js";
import type { Code } from "./evidence.js";
import type { Figures, Wording } from "./phrasebook.js";
import { spanish } from "./spanish.js";

export type { Wording };

const PHRASEBOOKS = { en: english, es: spanish };

/** `format` writes a number in the reader's locale. It gets them rounded, to 3 decimals at most. */
export function wordFinding(
  { code, evidence }: Pick<Finding, "code" | "evidence">,
  language: keyof typeof PHRASEBOOKS,
  format: (value: number) => string,
): Wording {
  const number = (value: number): string =>
    format(value >= 100 ? Math.round(value) : Number(Number(value.toPrecision(3)).toFixed(3)));
  const time = (ms: number): string => {
    if (ms >= 1000) return `${number(ms / 1000)} s`;
    return ms >= 1 || ms === 0 ? `${number(ms)} ms` : `${number(ms * 1000)} µs`;
  };
  // A report's evidence is that of its code, which its type does not say.
  const phrase = PHRASEBOOKS[language][code as Code] as (e: unknown, f: Figures) => Wording;
  return phrase(evidence, { number, time });
}
