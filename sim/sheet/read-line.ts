// Reads a handler's line that a student has shortened: "Fiebre 38" for "Fiebre de 38 grados".
import { lineOf } from "../engine/exercise/exercise.js";
import { lineKey, meansNothing, wordsIn } from "./read-text.js";
import type { Sheet } from "./sheet.js";

const FILLERS = new Set(["de", "del", "el", "la", "los", "las", "un", "una", "the", "of"]);
/** Without one of these, a line would say something else. */
const ESSENTIAL = /\d|^(?:no|not|sin|nunca|never|without|t|[+*#])$/;

interface Wording {
  /** In English, which tells one line from another. */
  line: string;
  text: string;
  data: string[];
}

/** Whether `typed` is the line's words in order, with its data and at least one word of its own. */
function shortens(typed: string[], { text, data }: Wording): boolean {
  const words = wordsIn(text);
  const kept = typed.filter((word) => words.includes(word) || !FILLERS.has(word));
  let next = 0;
  for (const word of words) {
    if (word === kept[next]) next++;
    else if (ESSENTIAL.test(word) || data.includes(word)) return false;
  }
  const isOwn = (word: string): boolean => !data.includes(word) && !FILLERS.has(word);
  return next === kept.length && kept.some(isOwn);
}

/** Gives the text with each line in full, if only one of the sheet's lines fits each. */
export type LineReader = (typed: string) => string | undefined;

export function lineReader({ rules, events, form }: Sheet): LineReader {
  const wordings = events.flatMap((event): Wording[] => {
    const line = lineOf(rules, event);
    if (!line) return [];
    const data = wordsIn(event.data);
    return [line.en, line.es ?? line.en].map((text) => ({ line: line.en, text, data }));
  });
  const inFull = (typed: string): string | undefined => {
    if (meansNothing(typed)) return undefined;
    const [key, words] = [lineKey(typed), wordsIn(typed)];
    const same = wordings.filter(({ text }) => lineKey(text) === key);
    const fitting = same.length > 0 ? same : wordings.filter((each) => shortens(words, each));
    const [only, other] = new Set(fitting.map(({ line }) => line));
    return other === undefined ? only : undefined;
  };
  return (typed) => {
    const lines = (form === "direct" ? typed.split(/[/;|]|,(?!\d)/) : [typed]).map(inFull);
    return lines.includes(undefined) ? undefined : lines.join(" ");
  };
}
