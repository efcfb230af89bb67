// One order of text for every computer. For Latin letters it is that of a dictionary.

/** The order that Unicode's default collation gives to these, all of which come before digits. */
const PUNCTUATION = "\t\n\r _-,;:!¡?¿.'\"()[]{}@*/\\&#%`^°+<=>|~$";
/** Likewise for accents: acute, grave, breve, circumflex, caron, ring, diaeresis, tilde, cedilla. */
const ACCENTS = "\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u0303\u0327";
const LETTER = /(.)([\u0300-\u036f]*)/gsu;
const LETTER_OR_NUMBER = /(\d+|.)([\u0300-\u036f]*)/gsu;

/** What is compared, in turn, for each `sensitivity`. */
const LEVELS = new Map<unknown, Level[]>([
  ["base", ["base"]],
  ["accent", ["base", "accents"]],
  ["case", ["base", "isUpper"]],
]);
const ALL_LEVELS: Level[] = ["base", "accents", "isUpper"];

type Level = "base" | "accents" | "isUpper";
/** Each level as text that sorts with `<`. */
type Weights = Record<Level, string>;

/** As `a.localeCompare(b, locales, options)`. Of languages, it knows only that Spanish has an ñ. */
export function compareText(a: string, b: string, locales: unknown, options: unknown): number {
  const { numeric, sensitivity } = Object(options) as Intl.CollatorOptions;
  const isSpanish = /^es\b/i.test(String([locales].flat()[0]));
  const left = weigh(a, Boolean(numeric), isSpanish);
  const right = weigh(b, Boolean(numeric), isSpanish);
  for (const level of LEVELS.get(sensitivity) ?? ALL_LEVELS) {
    if (left[level] !== right[level]) return left[level] < right[level] ? -1 : 1;
  }
  return 0;
}

function weigh(text: string, numeric: boolean, isSpanish: boolean): Weights {
  const weights: Weights = { base: "", accents: "", isUpper: "" };
  const letters = text.normalize("NFD").matchAll(numeric ? LETTER_OR_NUMBER : LETTER);
  for (const [, letter = "", accents = ""] of letters) {
    const lower = letter.toLowerCase();
    const isEnye = isSpanish && lower === "n" && accents === "\u0303";
    weights.base += baseWeight(lower) + (isEnye ? "\uffff" : "");
    weights.accents += `${isEnye ? "" : accents.replace(/./g, (accent) => rankIn(ACCENTS, accent))}\0`;
    weights.isUpper += lower === letter ? "0" : "1";
  }
  return weights;
}

/** Punctuation comes first, then numbers, the shorter before the longer, and then the rest. */
function baseWeight(letter: string): string {
  if (/^\d/.test(letter)) {
    const digits = letter.replace(/^0+(?=\d)/, "");
    return `2${String.fromCharCode(digits.length)}${digits}`;
  }
  return PUNCTUATION.includes(letter) ? `1${rankIn(PUNCTUATION, letter)}` : `3${letter}`;
}

/** A character that `order` lacks comes after those that it has. */
function rankIn(order: string, character: string): string {
  const rank = order.indexOf(character);
  return rank < 0 ? character : String.fromCharCode(rank + 1);
}
