// Reads a list of events as a student writes it. The sheet's own events are known, so the text is
// matched against their spellings: "e: Temperatura 31", "E:t31" and "et31" are all one event.
import type { PaperEvent } from "../engine/exercise/exercise.js";
import { folded, meansNothing } from "./read-text.js";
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

/** Gives the events in a text, or else the part of it from which nothing could be read. */
export type EventReader = (text: string) => PaperEvent[] | { unreadable: string };

export function eventReader(sheet: Sheet): EventReader {
  const spellings = spellingsOf(sheet);
  return (typed) => {
    const text = folded(typed);
    const deadEnds = new Set<number>();
    const matchAt = (pattern: RegExp, at: number): RegExpExecArray | null => {
      pattern.lastIndex = at;
      return pattern.exec(text);
    };
    const readFrom = (from: number): PaperEvent[] | undefined => {
      const gap = text.slice(from).search(/[\p{L}\d]/u);
      if (gap < 0) return [];
      const at = from + gap;
      if (deadEnds.has(at)) return undefined;
      for (const { pattern, eventOf } of spellings) {
        const match = matchAt(pattern, at);
        const rest = match && readFrom(at + match[0].length);
        if (rest) return [eventOf(match), ...rest];
      }
      deadEnds.add(at);
      const filler = matchAt(FILLER, at);
      return filler ? readFrom(at + filler[0].length) : undefined;
    };
    const events = readFrom(0) ?? (meansNothing(typed) ? [] : undefined);
    if (events) return events;
    const wordStart = text.slice(0, Math.max(...deadEnds)).search(/[^\s,;]*$/);
    return { unreadable: /^[^\s,;]*/.exec(text.slice(wordStart))?.[0] ?? "" };
  };
}
