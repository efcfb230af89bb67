// Reads what a student has typed in a cell. Case, accents, spacing and separators do not count.
import { toMicroseconds } from "../engine/exercise/exercise.js";
import { bare } from "../engine/typos.js";

/** Also evens out what keyboards offer for a degree sign and a minus. */
export function folded(text: string): string {
  return bare(text.replace(/[º°]/g, " ").normalize("NFKC"))
    .replace(/[−–—‐]/g, "-")
    .trim();
}

const NOTHING =
  /^[^\p{L}\d]*(?:(?:(?:cola |queue )?(?:empty|vaci[ao])|none|nothing|null|nil|nada|nadie|ningun[oa]?|no|n\/a|ø|0)[^\p{L}\d]*)?$/u;

/** Whether the text is blank, a dash, or a word such as "empty". */
export const meansNothing = (text: string): boolean => NOTHING.test(folded(text));

/** What counts in a line: its letters and its numbers, with their signs. */
export function lineKey(text: string): string {
  return wordsIn(text)
    .flatMap((word) => (/\d/.test(word) ? [word] : [...word]))
    .join(" ");
}

/** Its words and its numbers, with their signs. */
export function wordsIn(text: string): string[] {
  const plain = folded(text).replace(/(?<=\d),(?=\d)/g, ".");
  return plain.match(/(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?|\p{L}+|[+*#]/gu) ?? [];
}

const UNITS_MS: Record<string, number> = { "": 1, ms: 1, s: 1000, us: 0.001, μs: 0.001 };

/**
 * In milliseconds: null for nothing, undefined if it is not a time. "1.500" is 1.5 or 1500, as
 * the writer's country has it, so it is read as whichever is nearer to `likelyMs`.
 */
export function readTime(text: string, likelyMs: number | null): number | null | undefined {
  // Some show their work: "30 - 10 = 20".
  const result = (folded(text).split("=").at(-1) ?? "")
    .replace(/\s+/g, "")
    .replace(/^[cz]ero/, "0")
    .replace(/(?:mill?i|m)se[cg](?:[ou]ndo?)?s?/, "ms")
    .replace(/se[cg](?:[ou]ndo?)?s?/, "s");
  const [found, digits = "", unit = ""] = /^(\d[\d.,']*?)\.?(ms|s|us|μs|)\.?$/.exec(result) ?? [];
  if (!found) return meansNothing(text) ? null : undefined;
  const readings = [
    /^\d+([.,']\d+)?$/.test(digits) ? digits.replace(/[,']/, ".") : "",
    /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits) ? digits.replaceAll(",", "") : "",
    /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(digits)
      ? digits.replaceAll(".", "").replace(",", ".")
      : "",
  ];
  const distance = (ms: number): number => Math.abs(ms - (likelyMs ?? 0));
  return readings
    .filter(Boolean)
    .map((reading) => toMicroseconds(Number(reading) * (UNITS_MS[unit] ?? 1)))
    .sort((a, b) => distance(a) - distance(b))[0];
}
