// Failed checks and missed deadlines in words. The report's English and the pages' two languages
// all come from here.
import { figuresOf } from "../findings/wording.js";
import { english } from "./english.js";
import type { Failure } from "./failure.js";
import { spanish } from "./spanish.js";
import type { Style } from "./texts.js";

const TEXTS = { en: english, es: spanish };

/**
 * `format` writes a number in the reader's locale, as for `wordFinding`. `device` gives what the
 * reader calls a device.
 */
export function wordFailure(
  { evidence, atMs }: Pick<Failure, "evidence" | "atMs">,
  language: keyof typeof TEXTS,
  format: (value: number) => string,
  device: (name: string) => string = (name) => name,
): string {
  const withMark = (digits: string): string => digits.replace(".", format(0.5).charAt(1));
  const style: Style = {
    ...figuresOf(format),
    moment: (ms) =>
      ms < 1000
        ? `${withMark(String(Number(ms.toFixed(3))))} ms`
        : `${withMark((ms / 1000).toFixed(3))} s`,
    value: (value) => withMark(String(Number(value.toPrecision(7)))),
    device,
  };
  // The evidence is that of its kind, which the type of the lookup does not say.
  const phrase = TEXTS[language][evidence.kind] as (e: unknown, s: Style, at: string) => string;
  return phrase(evidence, style, style.moment(atMs ?? 0));
}
