// Checks and deadlines in words. The report's English and the pages' two languages all come from here.
import { figuresOf } from "../findings/wording.js";
import { english, ruleInEnglish } from "./english.js";
import type { Failure } from "./failure.js";
import { ruleInSpanish, spanish } from "./spanish.js";
import type { Rule, Style } from "./texts.js";

const FAILURES = { en: english, es: spanish };
const RULES = { en: ruleInEnglish, es: ruleInSpanish };

type Language = keyof typeof FAILURES;
/** Writes a number in the reader's locale, as for `wordFinding`. */
type Format = (value: number) => string;

/** What went wrong, as a sentence. `device` gives what the reader calls a device. */
export function wordFailure(
  { evidence, atMs }: Pick<Failure, "evidence" | "atMs">,
  language: Language,
  format: Format,
  device?: Style["device"],
): string {
  const style = styleOf(format, device);
  // The evidence is that of its kind, which the type of the lookup does not say.
  const phrase = FAILURES[language][evidence.kind] as (e: unknown, s: Style, at: string) => string;
  return phrase(evidence, style, style.moment(atMs ?? 0));
}

/** What a check or a deadline asks, as a sentence. */
export function wordRule(
  rule: Rule,
  language: Language,
  format: Format,
  device?: Style["device"],
): string {
  return RULES[language](rule, styleOf(format, device));
}

function styleOf(format: Format, device: Style["device"] = (name) => name): Style {
  const withMark = (digits: string): string => digits.replace(".", format(0.5).charAt(1));
  return {
    ...figuresOf(format),
    moment: (ms) =>
      ms < 1000
        ? `${withMark(String(Number(ms.toFixed(3))))} ms`
        : `${withMark((ms / 1000).toFixed(3))} s`,
    value: (value) => withMark(String(Number(value.toPrecision(7)))),
    device,
  };
}
