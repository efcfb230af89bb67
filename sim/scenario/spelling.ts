import { distance } from "fastest-levenshtein";
import { LIMITS } from "./limits.js";
import { shorten } from "./mistake.js";

const MOST_LISTED = 16;
const ENDING = /^(s|es|ed|ing|_?ms)$/;
const NEGATION = /^(anti|never|no[nt]?\b|no[nt]?_|sin|without)/;

/** The word among `words` that `typed` is, in any letter case. */
export function spelt<Word extends string>(
  typed: string,
  words: readonly Word[],
): Word | undefined {
  const lower = typed.trim().toLowerCase();
  return words.find((word) => word === typed) ?? words.find((word) => word.toLowerCase() === lower);
}

/** The word that `typed` is most likely a typo for, if it is likely a typo at all. */
export function nearMiss(typed: string, words: readonly string[]): string | undefined {
  if (typed.length > LIMITS.nameLength) return undefined;
  const slip = bare(typed);
  let nearest: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const word of words) {
    const typos = typosBetween(slip, bare(word));
    if (typos < fewest) [nearest, fewest] = [word, typos];
  }
  return nearest;
}

/** A remedy for an unknown word: the near miss, or else all that `these` ("The pins") could be. */
export function suggest(typed: string, words: readonly string[], these: string): string {
  const forms = words.filter((word) => isFormOf(bare(typed), bare(word)));
  const meant = nearMiss(typed, words) ?? (forms.length === 1 ? forms[0] : undefined);
  if (meant !== undefined) return `Did you mean "${meant}"?`;
  return words.length > 0 ? `${these} are: ${listed(words)}.` : "There are none.";
}

export function listed(words: readonly string[]): string {
  const more = words.length > MOST_LISTED ? ", …" : "";
  return words.slice(0, MOST_LISTED).map(shorten).join(", ") + more;
}

/** Without letter case, accents or the curly quotes of a word processor. */
function bare(word: string): string {
  return word
    .normalize("NFD")
    .replace(/[\p{M}“”‘’]/gu, "")
    .toLowerCase();
}

/** "temp" for "temperature", "holdMs" for "hold", or "pushbutton" for "button". */
function isFormOf(typed: string, word: string): boolean {
  if (word.startsWith(typed)) return typed.length >= 3;
  if (typed.startsWith(word)) return ENDING.test(typed.slice(word.length));
  const before = typed.slice(0, -word.length);
  return typed.endsWith(word) && word.length >= 4 && before.length >= 4 && !NEGATION.test(before);
}

/** How many typos turn one into the other. Infinite if they are more likely two different words. */
function typosBetween(a: string, b: string): number {
  if (a === b) return 0;
  const [numberA, numberB] = [a, b].map((word) => word.replace(/\D/g, ""));
  // "timer4" is another timer, and no typo for "timer0".
  if (numberA && numberB && numberA !== numberB) return Number.POSITIVE_INFINITY;
  if (isSwap(a, b)) return 1;
  const edits = distance(a, b);
  const shorter = Math.min(a.length, b.length);
  // One letter makes another short word, above all at its start: lcd and led, lifo and fifo.
  const enoughForOne = a[0] !== b[0] ? 6 : a.length === b.length ? 4 : 2;
  if (edits === 1 && shorter >= enoughForOne) return 1;
  // Opposites differ at the start: inactive and active, minWait and maxWait.
  if (edits === 2 && shorter >= 7 && a.slice(0, 2) === b.slice(0, 2)) return 2;
  return Number.POSITIVE_INFINITY;
}

/** Whether the two differ only in the order of two neighbouring letters. */
function isSwap(a: string, b: string): boolean {
  const at = a.split("").findIndex((letter, index) => letter !== b[index]);
  return at >= 0 && b === a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2);
}
