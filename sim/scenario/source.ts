// YAML text to plain data, remembering the lines. JSON is YAML, so it comes the same way.

import {
  type Document,
  isMap,
  isNode,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  Scalar,
  visit,
} from "yaml";
import { message } from "../messages/message.js";
import { InputError, type Problem } from "../problem.js";
import { spelt } from "../spelling.js";
import { checkLimitsEarly } from "./early-limits.js";
import { LIMITS } from "./limits.js";
import { byPath, explained, type Mistake, type Path } from "./mistake.js";
import { plainData } from "./plain.js";
import { hasDecimalComma, number } from "./quantity.js";
import { checkNodes, explainSyntax, type Fail, keyName, startOf } from "./syntax.js";

export interface Source {
  value: unknown;
  place(mistake: Mistake): Problem;
}

/** `under` says where in a scenario the text belongs, if it is only a part. Throws `InputError`. */
export function readSource(typed: string, file?: string, under: Path = []): Source {
  const text = typed.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  checkLimitsEarly(text, file);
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
  checkNodes(document, text, fail);
  for (const params of paramsIn(document, under)) readDecimalCommas(params, fail);
  return { value: explained(() => plainData(expand(document, fail)), place), place };
}

/** Where a scenario has data that it hands to code. "*" is any key. */
const PARAMS = [["params"], ["devices", "*", "with"]];

function paramsIn({ contents }: Document, under: Path): unknown[] {
  const fits = (typed: string, key: string): boolean => key === "*" || Boolean(spelt(typed, [key]));
  const step = (nodes: unknown[], key: string, depth: number): unknown[] => {
    if (depth < under.length) return fits(String(under[depth]), key) ? nodes : [];
    const pairs = nodes.flatMap((node) => (isMap(node) ? node.items : []));
    return pairs.filter((pair) => fits(keyName(pair.key), key)).map(({ value }) => value);
  };
  return PARAMS.flatMap((path) => path.reduce(step, [contents]));
}

/** A param has no declared type, so only the lack of quotes tells that 0,5 is a number. */
function readDecimalCommas(params: unknown, fail: Fail): void {
  if (!isNode(params)) return;
  visit(params, {
    Scalar(key, node) {
      if (key === "key" || node.type !== Scalar.PLAIN || !hasDecimalComma(node.value)) return;
      node.value = explained(
        () => number().read(node.value),
        ({ cause, remedy }) => fail(startOf(node), cause, remedy),
      );
    },
  });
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
      ? fail(offset, message("yaml.aliasBomb"), message("yaml.aliasBombRemedy"))
      : fail(offset, message("yaml.badMerge"));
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
