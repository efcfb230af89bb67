// Reads a list of events as a student writes it. The sheet's own events are known, so the text is
// matched against their spellings: "e: Temperatura 31", "E:t31" and "et31" are all one event.
import { lineOf, type PaperEvent } from "../engine/exercise/exercise.js";
import { labeller } from "../scenario/labeller.js";
import { folded, meansNothing, wordsIn } from "./read-text.js";
import { eventText, type Sheet } from "./sheet.js";

const GAP = String.raw`[^\p{L}\d]*`;
/** A word that joins two items, or the number of an item. */
const FILLER = /(?:and|then|y|e|luego|despues)(?![\p{L}\d])|\d[.)](?!\d)/uy;

/** The parts of a spelling that count. Punctuation does only in data such as "+", which is no more. */
function partsOf(spelling: string, data: string): string[] {
  const text = folded(spelling).replace(/(?<=\d),(?=\d)/g, ".");
  const number = data.startsWith("-") ? /-?\d+(?:\.\d+)?|\p{L}/gu : /\d+(?:\.\d+)?|\p{L}/gu;
  const symbols = /[\p{L}\d]/u.test(data) ? (data.match(/\+/g) ?? []) : [...folded(data)];
  return [...(text.match(number) ?? []), ...symbols];
}

/** Two events are the same in an answer if this is. */
export const identityOf = ({ name, data }: PaperEvent): string => partsOf(name, data).join(" ");

function patternOf(parts: string[]): string {
  const literal = (part: string): string =>
    /\d$/.test(part)
      ? String.raw`${part.replace(".", "[.,]")}(?![.,]?\d)`
      : part.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
  return parts.map(literal).join(`${GAP}?`);
}

interface Spelling {
  pattern: RegExp;
  eventOf(match: RegExpExecArray): PaperEvent;
}

/** The longest first, so that "L-5" is not taken for "L5". */
function spellingsOf(sheet: Sheet): Spelling[] {
  const known = sheet.events
    .flatMap((event) => {
      const labelled = (["en", "es"] as const).flatMap((language) =>
        [event, { ...event, short: event.name }].map((each) => eventText(sheet, each, language)),
      );
      const texts = [...new Set([event.name, ...labelled])];
      return texts.map((text) => ({ event, parts: partsOf(text, event.data) }));
    })
    .filter(({ parts }) => parts.length > 0)
    .sort((a, b) => b.parts.join("").length - a.parts.join("").length)
    .map(({ event, parts }) => ({
      pattern: new RegExp(patternOf(parts), "uy"),
      eventOf: () => event,
    }));
  // A slip in a number makes an event that the sheet does not have, which is wrong but readable.
  const numbered = sheet.rules.handlers.map(({ type }) => ({
    pattern: new RegExp(`${patternOf(partsOf(type, ""))} ?:? ?(-?\\d+(?:[.,]\\d+)?)`, "uy"),
    eventOf: ([, data = ""]: RegExpExecArray) => ({
      type,
      data,
      name: type + data,
      short: type + data,
    }),
  }));
  return [...known, ...numbered];
}

/** An event's data alone, or its type alone. `events` are all that it could mean. */
interface Abbreviation {
  pattern: RegExp;
  events: PaperEvent[];
}

function abbreviationsOf(sheet: Sheet): Abbreviation[] {
  const labels = (["en", "es"] as const).map((language) => labeller(sheet.labels, language));
  const described = sheet.events.map((event) => {
    const types = [event.type, ...labels.map((label) => label.event(event.type))];
    const data = [event.data, ...labels.map((label) => label.data(event.data))];
    // A student may also call an event by the words of its line.
    const line = Object.values(lineOf(sheet.rules, event) ?? {});
    return { event, types, data, words: new Set([...types, ...data, ...line].flatMap(wordsIn)) };
  });
  const abbreviate = (texts: string[], end: string): Abbreviation[] =>
    [...new Set(texts)]
      .filter((text) => /^-?[\p{L}\d]/u.test(text))
      .sort((a, b) => b.length - a.length)
      .map((text) => {
        const wanted = wordsIn(text);
        const fitting = described.filter(({ words }) => wanted.every((word) => words.has(word)));
        const start = text.startsWith("-") ? "(?<=-)" : String.raw`(?<![\p{L}\d-])`;
        const body = patternOf(partsOf(text.replace(/^-/, ""), text));
        return {
          pattern: new RegExp(start + body + end, "uy"),
          events: fitting.map(({ event }) => event),
        };
      });
  return [
    // Not "1." or "1)", which numbers an item.
    ...abbreviate(
      described.flatMap(({ data }) => data),
      String.raw`(?![\p{L}\d]|(?<=\d)[.)]\s*[\p{L}\d])`,
    ),
    // Only at the end of an item, or "T paro" would be read as two events.
    ...abbreviate(
      described.flatMap(({ types }) => types),
      String.raw`(?=\s*(?:[,;|/→\]]|->|$))`,
    ),
  ];
}

export interface Unreadable {
  /** The part from which nothing could be read. */
  unreadable: string;
  /** Whether that is because it fits several events. */
  isAmbiguous: boolean;
}

export type EventReader = (text: string) => PaperEvent[] | Unreadable;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The events, or else the furthest place at which none could be read. */
function readList(text: string, spellings: Spelling[]): PaperEvent[] | number {
  const deadEnds = new Set<number>();
  const readFrom = (from: number): PaperEvent[] | undefined => {
    const gap = text.slice(from).search(/[\p{L}\d]/u);
    if (gap < 0) return [];
    const at = from + gap;
    if (deadEnds.has(at)) return undefined;
    for (const { pattern, eventOf } of spellings) {
      const match = matchAt(pattern, text, at);
      const rest = match && readFrom(at + match[0].length);
      if (rest) return [eventOf(match), ...rest];
    }
    deadEnds.add(at);
    const filler = matchAt(FILLER, text, at);
    return filler ? readFrom(at + filler[0].length) : undefined;
  };
  return readFrom(0) ?? Math.max(...deadEnds);
}

export function eventReader(sheet: Sheet): EventReader {
  const spellings = spellingsOf(sheet);
  let abbreviations: Abbreviation[] | undefined;
  return (typed) => {
    const text = folded(typed);
    const inFull = readList(text, spellings);
    if (Array.isArray(inFull)) return inFull;
    if (meansNothing(typed)) return [];
    abbreviations ??= abbreviationsOf(sheet);
    const certain = abbreviations.flatMap(({ pattern, events: [event, other] }) =>
      event && !other ? { pattern, eventOf: () => event } : [],
    );
    const read = readList(text, [...spellings, ...certain]);
    if (Array.isArray(read)) return read;
    const [ambiguous] = abbreviations.flatMap(({ pattern }) => matchAt(pattern, text, read) ?? []);
    if (ambiguous) return { unreadable: ambiguous, isAmbiguous: true };
    const wordStart = text.slice(0, read).search(/[^\s,;]*$/);
    return { unreadable: /^[^\s,;]*/.exec(text.slice(wordStart))?.[0] ?? "", isAmbiguous: false };
  };
}
