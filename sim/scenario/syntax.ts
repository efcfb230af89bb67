// The slips that people make in YAML, each told in their terms and not the parser's.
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
import { grouped, LIMITS } from "./limits.js";
import { quote, shorten } from "./mistake.js";

/** Gives up at that offset in the text. */
export type Fail = (offset: number, cause: string, remedy?: string) => never;

export const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

export function explainSyntax(
  { code, message, pos: [offset] }: YAMLError,
  text: string,
  fail: Fail,
): never {
  const lineEnd = text.indexOf("\n", offset);
  const upToError = lineEnd < 0 ? text : text.slice(0, lineEnd);
  const blank = /^ *([\t\u00a0])[^\S\n]*[^\s#]/m.exec(upToError);
  if (blank && (code === "TAB_AS_INDENT" || !text.trimStart().startsWith("{"))) {
    failIndent(blank.index, blank[1], fail);
  }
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

function failIndent(offset: number, blank: string | undefined, fail: Fail): never {
  const what = blank === "\t" ? "a tab" : "a no-break space, as text pasted from a page often is";
  return fail(
    offset,
    `This line is indented with ${what}. YAML allows only plain spaces there.`,
    "Did you mean two spaces? Type the indentation again with the space bar.",
  );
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
    },
  });
}

function checkKeys(map: YAMLMap, text: string, fail: Fail): void {
  const seen = new Set<string>();
  let previous: unknown;
  for (const { key, value } of map.items) {
    const start = startOf(key);
    const name = keyName(key);
    const before = text.slice(startOf(previous), start);
    if (
      map.flow &&
      value === null &&
      isScalar(previous) &&
      /\d,$/.test(before) &&
      /^\d/.test(name)
    ) {
      const whole = shorten(before + name);
      const decimal = whole.replace(",", ".");
      const thousands = /^[1-9]\d{0,2},\d{3}(?!\d)/.test(whole) && whole.replace(",", "");
      fail(
        start,
        `Inside { … } a comma ends the value, so the decimal comma splits "${whole}" in two.`,
        `Did you mean ${thousands ? `${thousands} or ` : ""}${decimal}?`,
      );
    }
    if (name.startsWith("\u00a0")) failIndent(start, "\u00a0", fail);
    if (seen.has(name))
      fail(start, `${quote(name)} is given twice.`, "Rename or remove one of them.");
    seen.add(name);
    previous = value;
  }
}

export function keyName(key: unknown): string {
  return isScalar(key) ? String(key.source ?? key.value).normalize("NFC") : "";
}
