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
import { grouped, type Message, message } from "../messages/message.js";
import { recognise } from "../messages/recognise.js";
import { shorten } from "../spelling.js";
import { LIMITS } from "./limits.js";
import { quote } from "./mistake.js";
import { findUnclosed } from "./unclosed.js";

/** Gives up at that offset in the text. */
export type Fail = (offset: number, cause: Message, remedy?: Message) => never;

export const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

/** What comes along with text copied from a page, a chat or a program. */
const PASTED: [pattern: RegExp, cause: Message, remedy: Message][] = [
  [/(^ *-?|:)\u00a0/m, message("yaml.noBreakSpace"), message("yaml.noBreakSpaceRemedy")],
  [/^ *```/m, message("yaml.codeFence"), message("yaml.codeFenceRemedy")],
  [/^ *\/[/*]/m, message("yaml.slashComment"), message("yaml.slashCommentRemedy")],
];

/** Lines that are nearly a key or a list item, and how each starts when it is right. */
const MISTYPED: [pattern: RegExp, cause: Message, corrected: string][] = [
  [/^ *(-|[–—•] *)(?=[{\p{L}])/u, message("yaml.listDash"), "- "],
  [/^ *((?:- )?[\p{L}\d_.]+)(?::(?=\S)| *= *)/u, message("yaml.keyColon"), "$1: "],
];

export function explainSyntax(
  { code, message: said, pos: [offset] }: YAMLError,
  text: string,
  fail: Fail,
): never {
  const lineEnd = text.indexOf("\n", offset);
  const upToError = lineEnd < 0 ? text : text.slice(0, lineEnd);
  const tab = upToError.search(/^ *\t[^\S\n]*[^\s#]/m);
  // JSON may be indented with tabs.
  if (tab >= 0 && (code === "TAB_AS_INDENT" || !text.trimStart().startsWith("{"))) {
    fail(tab, message("yaml.tab"), message("yaml.tabRemedy"));
  }
  checkPasted(upToError, 0, fail);
  checkClosed(text, offset, fail);
  checkUnquoted(upToError, fail);
  checkMistyped(upToError, fail);
  if (code === "MULTIPLE_DOCS")
    fail(offset, message("yaml.twoDocuments"), message("yaml.twoDocumentsRemedy"));
  if (code === "RESOURCE_EXHAUSTION") {
    fail(offset, message("yaml.tooDeep", { nesting: LIMITS.nesting }));
  }
  const reason = said.slice(0, 200);
  return fail(
    offset,
    message("yaml.invalid", { reason: recognise("yamlParser", reason) ?? reason }),
    message("yaml.invalidRemedy"),
  );
}

function checkClosed(text: string, errorAt: number, fail: Fail): void {
  const unclosed = findUnclosed(text, errorAt);
  if (!unclosed) return;
  const { offset, opener, closer } = unclosed;
  if (opener !== closer)
    fail(offset, message("yaml.unclosed", { opener, closer }), message("yaml.unclosedRemedy"));
  fail(
    offset,
    message("yaml.unclosedQuote", { closer }),
    message("yaml.unclosedQuoteRemedy", { closer }),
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
        message("yaml.unquoted", { value: shorten(value) }),
        message("yaml.unquotedRemedy", { value: quote(value) }),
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
      fail(
        start,
        cause,
        message("common.didYouMeanThis", { line: quote(line.replace(pattern, corrected)) }),
      );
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
        fail(start, message("yaml.tooDeep", { nesting: LIMITS.nesting }));
      }
      if (isAlias(node)) {
        if (!anchors.has(node.source)) {
          fail(
            start,
            message("yaml.unknownAnchor", { source: shorten(node.source) }),
            message("yaml.unknownAnchorRemedy"),
          );
        }
        if (++aliases > LIMITS.aliases) {
          fail(start, message("yaml.tooManyAliases", { aliases: grouped(LIMITS.aliases) }));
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
      fail(
        start,
        message("field.givenTwice", { name: quote(name) }),
        message("yaml.keyTwiceRemedy"),
      );
    }
    seen.add(name);
    previous = value;
  }
}

/** Inside braces, YAML takes a word with no ": " for a key. `before` is the last value and comma. */
function explainLoneKey(key: string, before: string): [cause: Message, remedy: Message] {
  const whole = shorten(before + key);
  if (/\d,$/.test(before) && /^\d/.test(key)) {
    const thousands = /^[1-9]\d{0,2},\d{3}(?!\d)/.test(whole) && whole.replace(",", "");
    return [
      message("yaml.decimalComma", { whole }),
      thousands
        ? message("field.eitherOf", { first: thousands, second: whole.replace(",", ".") })
        : message("common.didYouMeanThis", { line: whole.replace(",", ".") }),
    ];
  }
  const spaced = key.replace(/^([^\s:=]+) *[:=] */, "$1: ");
  return [
    message("yaml.loneKey", { key: quote(key) }),
    spaced === key
      ? message("yaml.loneKeyRemedy")
      : message("yaml.meantKey", { spaced: quote(spaced) }),
  ];
}

export function keyName(key: unknown): string {
  return isScalar(key) ? String(key.source ?? key.value).normalize("NFC") : "";
}
