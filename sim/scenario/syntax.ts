// The mistakes that people make in YAML, each explained in their terms and not the parser's.
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { shorten } from "../spelling.js";
import { grouped, LIMITS } from "./limits.js";
import { quote } from "./mistake.js";

/** Gives up at that offset in the text. */
export type Fail = (offset: number, cause: string, remedy?: string) => never;

export const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

/** What comes along with text copied from a page, a chat or a program. */
const PASTED: [pattern: RegExp, cause: string, remedy: string][] = [
  [
    /(^ *-?|:)\u00a0/m,
    "This line has a no-break space, which looks like a space but is not one to YAML.",
    "It comes with pasted text. Type the line's spaces again with the space bar.",
  ],
  [/^ *```/m, "This line is a code fence, not part of the scenario.", "Remove the lines with ```."],
  [/^ *\/[/*]/m, "A scenario has no // comments.", "In YAML a comment starts with #."],
];

/** Lines that are nearly a key or a list item, and how each starts when it is right. */
const MISTYPED: [pattern: RegExp, cause: string, corrected: string][] = [
  [/^ *(-|[–—•] *)(?=[{\p{L}])/u, 'A list item starts with a plain "-" and a space.', "- "],
  [/^ *((?:- )?[\p{L}\d_.]+)(?::(?=\S)| *= *)/u, "A key ends in a colon and a space.", "$1: "],
];

export function explainSyntax(
  { code, message, pos: [offset] }: YAMLError,
  text: string,
  fail: Fail,
): never {
  const lineEnd = text.indexOf("\n", offset);
  const upToError = lineEnd < 0 ? text : text.slice(0, lineEnd);
  const tab = upToError.search(/^ *\t[^\S\n]*[^\s#]/m);
  // JSON may be indented with tabs.
  if (tab >= 0 && (code === "TAB_AS_INDENT" || !text.trimStart().startsWith("{"))) {
    fail(
      tab,
      "This line is indented with a tab. YAML allows only spaces there.",
      "Did you mean two spaces? Type the indentation again with the space bar.",
    );
  }
  checkPasted(upToError, 0, fail);
  checkUnquoted(upToError, fail);
  checkMistyped(upToError, fail);
  if (code === "MULTIPLE_DOCS") fail(offset, "A file holds one scenario.", 'Remove this "---".');
  if (code === "RESOURCE_EXHAUSTION") {
    fail(offset, `It is nested beyond the limit of ${LIMITS.nesting} levels.`);
  }
  if (/^Flow .* end with a/.test(message)) {
    // The parser notices on the next line that has something on it.
    const before = text.slice(0, offset).trimEnd().length;
    fail(
      before,
      `A closing ${message.at(-1)} is missing.`,
      "Each { needs its }, and each [ its ].",
    );
  }
  return fail(
    offset,
    `This is not valid YAML: ${message.slice(0, 200)}.`,
    'Check the indentation, that each key ends in ": ", and that text with ": " in it is in quotes.',
  );
}

/** Values of an exercise that have a meaning in YAML unless they are in quotes. */
const UNQUOTED = [
  /(?<=\bif: +)[>!][^,}#\r]*/i,
  /(?<=: +|[[,] *|- +)(?![ "'])(?:(?!: )[^[\]{},"'#])*\{\}(?:[^[\]{},"'#\r]|\{\})*/,
];

/** Looks at the last line of `text`. */
function checkUnquoted(text: string, fail: Fail): void {
  const start = text.lastIndexOf("\n") + 1;
  const line = text.slice(start, start + LIMITS.nameLength).replace(/"[^"]*"/g, '""');
  for (const pattern of UNQUOTED) {
    const values = [...line.matchAll(new RegExp(pattern, "gi"))].map(([value]) => value.trim());
    const value = values.find((each) => each !== "{}");
    if (value)
      fail(
        start,
        `YAML cannot read ${shorten(value)} as text.`,
        `Put it in quotes: ${quote(value)}.`,
      );
  }
}

/** The parser notices on the line itself, which is the last of `text`, or on the next. */
function checkMistyped(text: string, fail: Fail): void {
  const last = text.lastIndexOf("\n") + 1;
  const before = text.slice(0, last).trimEnd().lastIndexOf("\n") + 1;
  for (const start of [before, last]) {
    const [line = ""] = text.slice(start).split("\n");
    for (const [pattern, cause, corrected] of MISTYPED) {
      if (!pattern.test(line)) continue;
      fail(start, cause, `Did you mean ${quote(line.replace(pattern, corrected))}?`);
    }
  }
}

/** `text` begins at `start` in the file. */
function checkPasted(text: string, start: number, fail: Fail): void {
  for (const [pattern, cause, remedy] of PASTED) {
    const found = text.search(pattern);
    if (found >= 0) fail(start + found, cause, remedy);
  }
}

/** Finds what is valid YAML, but not what the writer meant. */
export function checkNodes(document: Document, text: string, fail: Fail): void {
  let aliases = 0;
  const anchors = new Set<string>();
  visit(document, {
    Node(_, node, ancestors) {
      const start = startOf(node);
      // Each level of keys is two ancestors: the mapping, and the pair in it.
      if (ancestors.length > 2 * LIMITS.nesting + 1) {
        fail(start, `It is nested beyond the limit of ${LIMITS.nesting} levels.`);
      }
      if (isAlias(node)) {
        if (!anchors.has(node.source)) {
          fail(
            start,
            `Nothing above is marked &${shorten(node.source)}.`,
            "If it is text, put it in quotes.",
          );
        }
        if (++aliases > LIMITS.aliases) {
          fail(start, `There are more aliases than the limit of ${grouped(LIMITS.aliases)}.`);
        }
        return;
      }
      if (node.anchor) anchors.add(node.anchor);
      if (isMap(node)) checkKeys(node, text, fail);
      if (isScalar(node) && node.type === "PLAIN" && node.source?.includes("\u00a0")) {
        checkPasted(node.source, start, fail);
      }
    },
  });
}

function checkKeys(map: YAMLMap, text: string, fail: Fail): void {
  const seen = new Set<string>();
  let previous: unknown;
  for (const { key, value } of map.items) {
    const start = startOf(key);
    const name = keyName(key);
    if (map.flow && value === null) {
      checkPasted(name, start, fail);
      const before = isScalar(previous) ? text.slice(startOf(previous), start) : "";
      fail(start, ...explainLoneKey(name, before));
    }
    if (seen.has(name)) {
      fail(start, `${quote(name)} is given twice.`, "Rename or remove one of them.");
    }
    seen.add(name);
    previous = value;
  }
}

/** Inside braces, YAML takes a word with no ": " for a key. `before` is the last value and comma. */
function explainLoneKey(key: string, before: string): [cause: string, remedy: string] {
  const whole = shorten(before + key);
  if (/\d,$/.test(before) && /^\d/.test(key)) {
    const thousands = /^[1-9]\d{0,2},\d{3}(?!\d)/.test(whole) && whole.replace(",", "");
    return [
      `Inside { … } a comma ends the value, so the decimal comma splits "${whole}" in two.`,
      `Did you mean ${thousands ? `${thousands} or ` : ""}${whole.replace(",", ".")}?`,
    ];
  }
  const spaced = key.replace(/^([^\s:=]+) *[:=] */, "$1: ");
  return [
    `${quote(key)} is a key with no value.`,
    spaced === key
      ? 'Write "key: value". Inside { … }, text with a comma in it goes in quotes.'
      : `Did you mean ${quote(spaced)}? A key ends in a colon and a space.`,
  ];
}

export function keyName(key: unknown): string {
  return isScalar(key) ? String(key.source ?? key.value).normalize("NFC") : "";
}
