// Splits a sketch into its top-level declarations. It reads only the text, since the compiler cannot
// read a sketch until it has its prototypes.
import { withoutComments } from "../language.js";

export interface Declaration {
  /** Its place in the text. */
  start: number;
  line: number;
  /** Characters before it on its line. */
  indent: number;
  /** Every name in it. */
  names: Set<string>;
  /** Whether it is inside an `#if`, and so may not be compiled. */
  isConditional: boolean;
  /** The type that it declares, if it does. */
  type?: string;
  /** If it defines a function that is no member. `head` is all before the body, on one line. */
  definition?: { name: string; head: string };
}

/** A directive, a raw string, a string, a character, a word, a line break, or any other sign. */
const TOKEN =
  /^[ \t]*#(?:\\\n|.)*|R"(\w*)\([\s\S]*?(?:\)\1"|(?![\s\S]))|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|[\p{L}\d_$]+|\n|\S/gmu;
const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
const ATTRIBUTE = /__attribute__ ?\(\((?:[^()]|\([^()]*\))*\)\)/g;
/** A type, a name, and parameters. A name after `::` is a member's. */
const HEAD = /^[^()={}]*?[\p{L}\d_$*&>] ?(?<![\p{L}\d_$])([\p{L}_$][\p{L}\d_$]*) ?\(.*\) ?$/u;
const LONGEST_HEAD = 500;

/** `text` has "\n" for its line breaks. `inMacros` has the names that a `#define` mentions. */
export function declarationsIn(text: string): { all: Declaration[]; inMacros: string[] } {
  const all: Declaration[] = [];
  const macros: string[] = [];
  /** For each open `#if`, the depth of braces as it began. Each of its branches starts from that. */
  const conditions: number[] = [];
  let [line, lineStart, depth] = [1, 0, 0];
  let open: Declaration | undefined;
  /** What `open` has before its first brace, while that has not come. */
  let head: string | undefined;
  let [previous, previousEnd] = ["", 0];
  let endsAtBrace = false;

  // A comment keeps its length, so that `indent` is right after one.
  for (const { 0: token, index } of withoutComments(text, true).matchAll(TOKEN)) {
    const directive = /^[ \t]*#\s*(\w*)/.exec(token)?.[1];
    if (token.includes("\n")) {
      line += token.split("\n").length - 1;
      lineStart = index + token.lastIndexOf("\n") + 1;
    }
    if (token === "\n" || directive !== undefined) {
      if (directive === "define") macros.push(token);
      else if (directive?.startsWith("if")) conditions.push(depth);
      else if (directive?.startsWith("el")) depth = conditions.at(-1) ?? depth;
      else if (directive === "endif") conditions.pop();
      // An `#else` has taken back the brace that began a function.
      if (depth === 0 && head === undefined && endsAtBrace) open = undefined;
      continue;
    }
    if (!open) {
      const isConditional = conditions.length > 0;
      open = { start: index, line, indent: index - lineStart, names: new Set(), isConditional };
      all.push(open);
      [head, endsAtBrace] = ["", false];
    }
    open.names.add(token);
    if (token === "{" && depth++ === 0 && head !== undefined) {
      open.definition = definitionOf(head);
      // A class or a list of values goes on to its semicolon.
      endsAtBrace = /\)[\w ]*$|^(namespace|extern ")/.test(head);
      head = undefined;
    } else if (token === "}") depth = Math.max(0, depth - 1);
    else if (head !== undefined && head.length <= LONGEST_HEAD)
      head += (head && index > previousEnd ? " " : "") + token;
    previousEnd = index + token.length;
    if (depth === 0 && token === ";") open.type = typeOf([...open.names].slice(0, 3), previous);
    if (depth === 0 && (token === ";" || (token === "}" && endsAtBrace))) open = undefined;
    previous = token;
  }
  return { all, inMacros: macros.flatMap(namesIn) };
}

function typeOf([keyword = "", second, third]: string[], last: string): string | undefined {
  if (keyword === "typedef") return last;
  if (!/^(struct|class|union|enum|using)$/.test(keyword)) return undefined;
  return second === "class" ? third : second;
}

export const namesIn = (text: string): string[] => text.match(NAME) ?? [];

function definitionOf(head: string): Declaration["definition"] {
  if (head.length > LONGEST_HEAD) return undefined;
  const name = HEAD.exec(head.replace(ATTRIBUTE, ""))?.[1];
  return name === undefined || name === "operator" ? undefined : { name, head };
}
