// YAML text to plain data, remembering the lines. JSON is YAML, so it comes the same way.
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  Scalar,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { InputError, type Problem } from "../problem.js";
import { grouped, LIMITS } from "./limits.js";
import { byPath, explained, type Mistake, type Path, quote, shorten } from "./mistake.js";
import { plainData } from "./plain.js";
import { number } from "./quantity.js";
import { spelt } from "./spelling.js";

export interface Source {
  value: unknown;
  place(mistake: Mistake): Problem;
}

type Fail = (offset: number, cause: string, remedy?: string) => never;

/** Throws `InputError`. */
export function readSource(typed: string, file?: string): Source {
  const text = typed.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    schema: "core",
    merge: true,
    stringKeys: true,
    prettyErrors: false,
    // The library compares each key with every other, which takes minutes on a large file.
    uniqueKeys: false,
  });
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(line, 1), column: col };
  };
  const fail: Fail = (offset, cause, remedy) => {
    throw new InputError({ ...at(offset), cause, remedy });
  };
  const place = (mistake: Mistake): Problem => ({
    ...at(offsetOf(document, mistake.path)),
    ...byPath(mistake),
  });

  const [error] = [...document.errors, ...document.warnings];
  if (error) explainSyntax(error, text, fail);
  checkNodes(document, text, fail, at);
  return { value: explained(() => plainData(expand(document, fail)), place), place };
}

function explainSyntax(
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

const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

/** Finds what is valid YAML, but not what the writer meant. */
function checkNodes(
  document: Document,
  text: string,
  fail: Fail,
  at: (offset: number) => Omit<Problem, "cause">,
): void {
  let aliases = 0;
  const anchors = new Set<string>();
  visit(document, {
    Node(key, node, ancestors) {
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
      if (isScalar(node) && key !== "key" && hasDecimalComma(node)) {
        node.value = explained(
          () => number().read(node.value),
          (mistake) => ({ ...at(start), ...byPath(mistake) }),
        );
      }
    },
  });
}

function hasDecimalComma({ type, value }: Scalar): boolean {
  return type === Scalar.PLAIN && typeof value === "string" && /^[+-]?\d+,\d+$/.test(value);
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

function keyName(key: unknown): string {
  return isScalar(key) ? String(key.source ?? key.value).normalize("NFC") : "";
}

function expand(document: Document, fail: Fail): unknown {
  try {
    return document.toJS({ maxAliasCount: 10 * LIMITS.aliases });
  } catch (error) {
    // What is left to go wrong here lies with aliases, and the library does not say which.
    let offset = 0;
    visit(document, {
      Alias(_, alias) {
        offset = startOf(alias);
      },
    });
    return error instanceof ReferenceError || error instanceof RangeError
      ? fail(offset, "Aliases of aliases multiply beyond the limit.", "Write the values out.")
      : fail(offset, '"<<" takes an alias of a set of keys, as in <<: *base.');
  }
}

/** Where the deepest part of `path` that the text has begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = startOf(node);
  for (const step of path) {
    if (isMap(node)) {
      const names = node.items.map(({ key }) => keyName(key));
      const found = spelt(String(step), names);
      const pair = found === undefined ? undefined : node.items[names.indexOf(found)];
      if (!pair) break;
      offset = startOf(pair.key);
      node = pair.value;
    } else if (isSeq<Node>(node) && node.items[Number(step)]) {
      node = node.items[Number(step)];
      offset = startOf(node);
    } else break;
  }
  return offset;
}
