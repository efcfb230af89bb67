import { charactersIn } from "../../files/text.js";
import { message } from "../../messages/message.js";
import { type CodedProblem, InputError } from "../../problem.js";
import { MAX_NESTING, MAX_PROBLEMS, TOO_DEEP } from "../limits.js";
import { type Esbuild, MAX_STRIP_SECONDS } from "./esbuild.js";
import { syntaxError } from "./syntax-error.js";
import { syntaxRemedy } from "./syntax-remedy.js";

const UNEXPECTED_END = {
  cause: message("compiler.unexpectedEnd"),
  remedy: message("compiler.unexpectedEndRemedy"),
};

const FENCED = {
  cause: message("compiler.codeFence"),
  remedy: message("yaml.codeFenceRemedy"),
};

const FLAGS = [
  "--format=esm",
  "--platform=neutral",
  "--target=es2022",
  "--supported:hashbang=false",
  "--supported:import-attributes=false",
  "--supported:import-assertions=false",
  '--tsconfig-raw={"compilerOptions":{"useDefineForClassFields":true}}',
  "--tree-shaking=false",
  "--ignore-annotations",
  "--legal-comments=none",
  "--charset=utf8",
  // Indentation would grow with the square of the nesting.
  "--minify-whitespace",
  // Without this, `a / /b/` loses its space and becomes a comment.
  "--supported:inline-script=true",
  "--sourcemap=inline",
  "--sources-content=false",
  "--color=false",
  "--log-level=error",
  `--log-limit=${MAX_PROBLEMS}`,
  "--log-override:assign-to-constant=error",
  "--log-override:assign-to-import=error",
];

/**
 * The export makes any file a strict ES module. The comment overrides a source map of the file's
 * own, which would make esbuild report the lines of some other text.
 */
const TRAILER = "\nexport {};\n//# sourceMappingURL=none:";
const MAP_COMMENT = "//# sourceMappingURL=data:application/json;base64,";
const REPORTED_ERROR = /^\S+ \[ERROR\] (.*?)(?: \[[a-z-]+\])?\r?\n\s+<stdin>:(\d+):(\d+):/gm;

/** Turns one file into JavaScript that both V8 and QuickJS run, with every statement kept. */
export async function stripTypes(esbuild: Esbuild, file: string, text: string) {
  // Two fences are valid code, which does nothing.
  if (text.trimStart().startsWith("```")) throw new InputError({ file, line: 1, ...FENCED });
  checkBracketDepth(file, text);
  const loader = isJson(file) ? "json" : /\.m?js$/i.test(file) ? "js" : "ts";
  const input = loader === "json" ? text : text + TRAILER;

  const { output, errors } = await esbuild.transform([...FLAGS, `--loader=${loader}`], input);
  if (output === undefined) throw new InputError(problemsIn(errors, file, text));
  const comment = output.lastIndexOf(MAP_COMMENT);
  // Only its positions are used, and those are ASCII.
  const map = atob(output.slice(comment + MAP_COMMENT.length).trim());
  return { code: output.slice(0, comment), map };
}

export function isJson(file: string): boolean {
  return /\.json$/i.test(file);
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/);
}

function problemsIn(errors: string, file: string, text: string): CodedProblem[] {
  const lines = splitLines(text);
  const problems = [...errors.matchAll(REPORTED_ERROR)].map(([, said = "", row, bytes]) => {
    const line = Number(row);
    if (line > lines.length) return { file, line: lines.length, ...UNEXPECTED_END };
    const written = lines[line - 1] ?? "";
    const before = charactersIn(written, Number(bytes));
    const place = { file, line, column: before + 1 };
    const cause = syntaxError(said);
    const remedy = syntaxRemedy(said, lines, line, before);
    return { ...place, cause, ...(remedy && { remedy }) };
  });
  if (problems.length > 0) return problems;
  const cause = message("compiler.fileTooIntricate", { maxStripSeconds: MAX_STRIP_SECONDS });
  return [{ file, cause, remedy: message("compiler.fileTooIntricateRemedy") }];
}

/** A rough count, strings and comments included, so that esbuild never needs a gigabyte of stack. */
function checkBracketDepth(file: string, text: string): void {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    depth = "([{".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > 4 * MAX_NESTING) {
      throw new InputError({ file, line: splitLines(text.slice(0, index)).length, ...TOO_DEEP });
    }
  }
}
