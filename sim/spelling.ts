import { bare, nearMiss } from "./engine/typos.js";
import { joined, type Message, message, type Value } from "./messages/message.js";

export { nearMiss };

const LONGEST_QUOTE = 60;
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

/** A remedy for an unknown word: the near miss, or else all that `these` ("The pins") could be. */
export function suggest(typed: string, words: readonly string[], these: Message): Message {
  const forms = words.filter((word) => isFormOf(bare(typed), bare(word)));
  const meant = nearMiss(typed, words) ?? (forms.length === 1 ? forms[0] : undefined);
  if (meant !== undefined) return message("common.didYouMean", { meant });
  if (words.length === 0) return message("common.thereAreNone");
  return message("common.theseAre", { these, words: listed(words) });
}

export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function listed(words: readonly string[]): string {
  const more = words.length > MOST_LISTED ? ", …" : "";
  return words.slice(0, MOST_LISTED).map(shorten).join(", ") + more;
}

/** As `listed`, where some of the items are messages. */
export function listedValues(values: readonly Value[]): Message {
  const shown = values
    .slice(0, MOST_LISTED)
    .map((each) => (typeof each === "string" ? shorten(each) : each));
  return joined(values.length > MOST_LISTED ? [...shown, "…"] : shown, ", ");
}

/** "temp" for "temperature", "holdMs" for "hold", or "pushbutton" for "button". */
function isFormOf(typed: string, word: string): boolean {
  if (word.startsWith(typed)) return typed.length >= 3;
  if (typed.startsWith(word)) return ENDING.test(typed.slice(word.length));
  const before = typed.slice(0, -word.length);
  return typed.endsWith(word) && word.length >= 4 && before.length >= 4 && !NEGATION.test(before);
}
