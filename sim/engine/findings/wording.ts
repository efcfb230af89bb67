// Findings in words. The report's English and the dashboard's two languages all come from here.
import { durationText, timeUnit } from "../duration.js";
import type { Finding } from "../report.js";
import { callsSpelledIn, spelledIn } from "../wasm/spelling.js";
import { REMEDIES_IN_A_SKETCH, REMEDIES_IN_C, type Remedies } from "./c-remedies.js";
import { english, injectedInEnglish } from "./english.js";
import type { Code } from "./evidence.js";
import { injectedInSpanish, spanish } from "./spanish.js";
import type { Figures, Wording } from "./texts.js";

export type { Wording };

const TEXTS = { en: english, es: spanish };
const UNITS = { s: 1000, ms: 1, µs: -Infinity };
const INJECTED = { en: injectedInEnglish, es: injectedInSpanish };

export function figuresOf(format: (value: number) => string): Figures {
  const number = (value: number): string =>
    format(value >= 100 ? Math.round(value) : Number(Number(value.toPrecision(3)).toFixed(3)));
  const time = (ms: number): string =>
    durationText(ms, timeUnit(ms, UNITS), { number, multiply: true });
  return { number, time };
}

/** `format` writes a number in the reader's locale. It gets them rounded, to 3 decimals at most. */
export function wordFinding(
  { code, evidence }: Pick<Finding, "code" | "evidence">,
  language: keyof typeof TEXTS,
  format: (value: number) => string,
): Wording {
  const { number, time } = figuresOf(format);
  // A report's evidence is that of its code, which its type does not say.
  const phrase = TEXTS[language][code as Code] as (e: unknown, f: Figures) => Wording;
  const usual = phrase(evidence, { number, time });
  const wording = inFirmwareLanguage(usual, { code, evidence }, language);
  const { injectedMs } = evidence;
  return injectedMs ? INJECTED[language](wording, time(Number(injectedMs))) : wording;
}

function inFirmwareLanguage(
  usual: Wording,
  { code, evidence }: Pick<Finding, "code" | "evidence">,
  language: keyof typeof TEXTS,
): Wording {
  const firmware = evidence.language;
  if (firmware !== "c" && firmware !== "arduino") return usual;
  const own = (remedies: Remedies): string | undefined =>
    remedies[code as Code]?.(evidence as never)?.[language];
  const remedy =
    (firmware === "arduino" ? own(REMEDIES_IN_A_SKETCH) : undefined) ??
    own(REMEDIES_IN_C) ??
    spelledIn(firmware, usual.remedy);
  return { ...usual, message: callsSpelledIn(firmware, usual.message), remedy };
}
