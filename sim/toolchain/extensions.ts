// Which files are firmware. It is separate from registry.ts, so that it loads no compiler.
import { C } from "./c/language.js";
import { TYPESCRIPT } from "./typescript/language.js";

/** The two functions only guess from the text, for work such as finding a submission's main file. */
interface SourceSyntax {
  extensions: string[];
  /** The relative paths of the files that this one uses. */
  importsIn(text: string): string[];
  hasMain(text: string): boolean;
}

const LANGUAGES = { typescript: TYPESCRIPT, c: C } satisfies Record<string, SourceSyntax>;

export type Language = keyof typeof LANGUAGES;

/** For a file whose extension no language has. */
export const DEFAULT_LANGUAGE: Language = "typescript";

export function languageOf(file: string): Language | undefined {
  const name = file.toLowerCase();
  const languages = Object.keys(LANGUAGES) as Language[];
  return languages.find((each) => LANGUAGES[each].extensions.some((end) => name.endsWith(end)));
}

export const syntaxOf = (file: string): SourceSyntax =>
  LANGUAGES[languageOf(file) ?? DEFAULT_LANGUAGE];

export const isCode = (file: string): boolean => languageOf(file) !== undefined;

/** Whether clang compiles it, which takes a second or more. */
export const isSlowToCompile = (file: string): boolean =>
  isCode(file) && languageOf(file) !== "typescript";

/** A scenario's file is its own main file if it has an exercise. */
export const isData = (file: string): boolean => /\.(json|ya?ml)$/i.test(file);

/** Code, data that code can import, or a scenario. */
export const isSource = (file: string): boolean => isCode(file) || isData(file);
