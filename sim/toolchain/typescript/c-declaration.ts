// A declaration written as in C, and the same one in TypeScript.
import { type Message, message } from "../../messages/message.js";

const QUALIFIERS = "(?:(?:const|static|volatile|unsigned|signed|long|short) +){0,4}";
const TYPES = "void|int|long|short|unsigned|float|double|bool|boolean|byte|char|[sS]tring|\\w+_t";
/** At the start of a statement or of a parameter: the type, the name, and the sign after the name. */
const DECLARATION = new RegExp(
  `(?<=(?:^|[;{}(,]) {0,40})(${QUALIFIERS}(${TYPES})[ *]+([\\p{L}_][\\p{L}\\d_]*)(\\[\\w*\\])?) *([=;(,)]|$)`,
  "u",
);
const DEFINE = /^#define +(\w+) +([\w."-]+)/;
const TYPESCRIPT_TYPES: [RegExp, string][] = [
  [/^bool/, "boolean"],
  [/^(char|string)$/i, "string"],
];

/** Undefined if the line has no such declaration. */
export function cDeclarationRemedy(line: string): Message | undefined {
  const code = line.trim().slice(0, 200);
  const [directive, macro, value] = DEFINE.exec(code) ?? [];
  if (directive) return rewrite(directive, `const ${macro} = ${value};`);
  if (/^#(include|define)/.test(code)) return message("compiler.looksLikeC");

  const found = DECLARATION.exec(code.replace(/"[^"]*"|\/\/.*/g, ""));
  if (!found) return undefined;
  const [, written = "", type = "", name = "", brackets, next] = found;
  if (next === "(") {
    const isEntryPoint = /^(setup|loop|main)$/.test(name);
    return isEntryPoint ? message("compiler.looksLikeC") : rewrite(written, `function ${name}`);
  }
  const before = found.input.slice(0, found.index);
  if (/[(,] *$/.test(before) && !/\bfor *\( *$/.test(before)) {
    const own = TYPESCRIPT_TYPES.find(([types]) => types.test(type))?.[1] ?? "number";
    return rewrite(written, `${name}: ${own}${brackets && own !== "string" ? "[]" : ""}`);
  }
  return rewrite(written, `${/\bconst /.test(written) ? "const" : "let"} ${name}`);
}

const rewrite = (written: string, instead: string): Message =>
  message("syntaxRemedies.cDeclaration", { written, instead });
