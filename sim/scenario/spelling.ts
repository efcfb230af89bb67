import { distance } from "fastest-levenshtein";
import { LIMITS } from "./limits.js";
import { shorten } from "./mistake.js";

const MOST_LISTED = 16;

/** The word among `words` that `typed` is, in any letter case. */
export function spelt<Word extends string>(
  typed: string,
  words: readonly Word[],
): Word | undefined {
  const lower = typed.trim().toLowerCase();
  return words.find((word) => word === typed) ?? words.find((word) => word.toLowerCase() === lower);
}

/** The word that `typed` is most likely a slip for, if any is that close. */
export function nearMiss(typed: string, words: readonly string[]): string | undefined {
  if (typed.length > LIMITS.nameLength) return undefined;
  const slip = bare(typed);
  let nearest: string | undefined;
  let fewest = Math.min(3, Math.floor(slip.length / 3)) + 1;
  for (const word of words) {
    const edits = editsBetween(slip, bare(word));
    if (edits < fewest) [nearest, fewest] = [word, edits];
  }
  return nearest;
}

/** A remedy for an unknown word: the near miss, or else all that `these` ("The pins") could be. */
export function suggest(typed: string, words: readonly string[], these: string): string {
  const start = bare(typed);
  const meant =
    nearMiss(typed, words) ??
    words.find((word) => {
      const whole = bare(word);
      const shared = Math.min(start.length, whole.length);
      return shared >= 2 && start.slice(0, shared) === whole.slice(0, shared);
    }) ??
    words.find((word) => word.length > 3 && start.endsWith(bare(word)));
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

/** Two letters swapped are one slip of the fingers, though two edits. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  const sorted = (word: string): string => [...word].sort().join("");
  return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}
