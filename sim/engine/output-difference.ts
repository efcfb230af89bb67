// Where serial output first differs from what was expected, told so that a student can see it.
import type { ExpectationReport, Report } from "./report.js";

const LONGEST_SHOWN = 80;
const SHOWN_BEFORE_DIFFERENCE = 30;
const SPACE = "␣";

/** As `LineMatch` ends a line with `only`. */
const ANY_LINE_ENDING = /\r\n|\n\r|\r|\n/;

/** A side is undefined if it has ended before this line. */
interface Difference {
  /** In the output, from 1. */
  line: number;
  expected: string | undefined;
  actual: string | undefined;
}

const WORDS = {
  en: { line: "line", end: "the end of the output", space: `${SPACE} is a space` },
  es: { line: "línea", end: "el final de la salida", space: `${SPACE} es un espacio` },
};

/** Undefined unless this is a failed expectation of `serial` in which one line is to blame. */
export function wordDifference(
  expectation: ExpectationReport,
  { omitted }: Pick<Report, "omitted">,
  language: keyof typeof WORDS,
): { line: string; expected: string; actual: string } | undefined {
  const difference = firstDifference(expectation, omitted.serial > 0);
  if (!difference) return undefined;
  const words = WORDS[language];
  const sides = [difference.expected, difference.actual];
  const [wanted = [], got = []] = sides.map((text) => [...(text ?? "")]);
  const column = wanted.findIndex((character, index) => character !== got[index]);
  const isLong = Math.max(wanted.length, got.length) > LONGEST_SHOWN;
  const from = isLong ? (column < 0 ? wanted.length : column) - SHOWN_BEFORE_DIFFERENCE : 0;
  const [expected = "", actual = ""] = sides.map((text) =>
    text === undefined ? words.end : visible(text, Math.max(0, from)),
  );
  const legend = (expected + actual).includes(SPACE) ? ` (${words.space})` : "";
  return { line: `${words.line} ${difference.line}`, expected, actual: actual + legend };
}

/** `isCut` says that the report has only the start of the output. */
function firstDifference(
  { path, expected, actual, ok }: ExpectationReport,
  isCut: boolean,
): Difference | undefined {
  if (ok || path !== "serial" || typeof actual !== "string") return undefined;
  const output = actual.normalize();
  if (typeof expected !== "object") {
    return firstUnequal(withEndings(String(expected)), withEndings(output), isCut);
  }
  if (!("lines" in expected)) return undefined;
  if (!expected.only) return isCut ? undefined : nearlyPrinted(expected.lines, output);
  const lines = output.split(ANY_LINE_ENDING);
  return firstUnequal(expected.lines, lines.at(-1) === "" ? lines.slice(0, -1) : lines, isCut);
}

const withEndings = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function firstUnequal(wanted: string[], got: string[], isCut: boolean): Difference | undefined {
  let index = 0;
  while (index < wanted.length && wanted[index] === got[index]) index++;
  const [expected, actual] = [wanted[index], got[index]];
  const mayGoOn = isCut && index >= got.length - 1 && expected?.startsWith(actual ?? "");
  return expected === actual || mayGoOn ? undefined : { line: index + 1, expected, actual };
}

/** The first wanted line that is missing, if one was printed with other spaces or letter case. */
function nearlyPrinted(wanted: string[], output: string): Difference | undefined {
  const lines = output.replaceAll("\r", "").split("\n");
  const loosely = (text: string): string => text.replace(/[\s\p{C}]/gu, "").toLowerCase();
  let from = 0;
  for (const expected of wanted) {
    const found = lines.indexOf(expected, from);
    if (found < 0) {
      const near = lines.findIndex((line, at) => at >= from && loosely(line) === loosely(expected));
      return near < 0 ? undefined : { line: near + 1, expected, actual: lines[near] };
    }
    from = found + 1;
  }
  return undefined;
}

/** In quotes, with a sign for each character that a reader could not see or count. */
function visible(line: string, from: number): string {
  const characters = [
    ...line.replace(/^ +| +(?=[\r\n]|$)| {2,}/g, (run) => SPACE.repeat(run.length)),
  ];
  const to = from + LONGEST_SHOWN;
  const quoted = JSON.stringify(characters.slice(from, to).join("")).replace(
    /(?! )[\p{C}\p{Z}]/gu,
    (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, "0")}`,
  );
  return `${from > 0 ? "…" : ""}${quoted}${characters.length > to ? "…" : ""}`;
}
