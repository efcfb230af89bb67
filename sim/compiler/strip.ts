import { type Message, type TransformFailure, transform } from "esbuild";
import { InputError, type Problem } from "../problem.js";
import { MAX_PROBLEMS } from "./limits.js";

/** What decoding leaves in place of bytes that are not UTF-8. Only in a comment is it harmless. */
export const UNDECODED = "\uFFFD";
export const NOT_UTF8 = {
  cause: "This line has a character that was not saved as UTF-8.",
  remedy: "Save the file again with the UTF-8 encoding.",
};

/** Turns one file into JavaScript that both V8 and QuickJS run, with every statement kept. */
export async function stripTypes(file: string, text: string) {
  try {
    return await transform(withoutOwnSourceMap(file, text), {
      loader: isJson(file) ? "json" : /\.m?js$/i.test(file) ? "js" : "ts",
      format: "esm",
      platform: "neutral",
      target: "es2022",
      supported: { hashbang: false, "import-attributes": false, "import-assertions": false },
      tsconfigRaw: { compilerOptions: { alwaysStrict: true, useDefineForClassFields: true } },
      treeShaking: false,
      ignoreAnnotations: true,
      legalComments: "none",
      charset: "utf8",
      // Indentation would grow with the square of the nesting.
      minifyWhitespace: true,
      sourcemap: "external",
      sourcesContent: false,
      logLevel: "silent",
      logOverride: { "assign-to-constant": "error", "assign-to-import": "error" },
    });
  } catch (error) {
    const { errors } = error as Partial<TransformFailure>;
    if (!errors?.length) throw error;
    throw new InputError(errors.slice(0, MAX_PROBLEMS).map((each) => toProblem(file, text, each)));
  }
}

export function isJson(file: string): boolean {
  return /\.json$/i.test(file);
}

/** esbuild follows the last such comment, and would then report the lines of some other text. */
function withoutOwnSourceMap(file: string, text: string): string {
  const hasOne = !isJson(file) && text.includes("sourceMappingURL=");
  return hasOne ? `${text}\n//# sourceMappingURL=none:` : text;
}

function toProblem(file: string, text: string, { text: cause, location }: Message): Problem {
  if (!location) return { file, cause };
  // esbuild counts columns in bytes, and editors in characters.
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  const line = Math.min(location.line, splitLines(text).length);
  const place = { file, line, column: before.length + 1 };
  if (location.lineText[before.length] === UNDECODED) return { ...place, ...NOT_UTF8 };
  return { ...place, cause: cause.length > 200 ? `${cause.slice(0, 200)}…` : `${cause}.` };
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/);
}
