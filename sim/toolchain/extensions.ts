// Which files are firmware. It is apart from the registry, so that asking loads no compiler.
import { TYPESCRIPT_EXTENSIONS } from "./typescript/extensions.js";

/** By language. */
export const EXTENSIONS = { typescript: TYPESCRIPT_EXTENSIONS };

export type Language = keyof typeof EXTENSIONS;

export function languageOf(file: string): Language | undefined {
  const name = file.toLowerCase();
  const languages = Object.keys(EXTENSIONS) as Language[];
  return languages.find((language) => EXTENSIONS[language].some((end) => name.endsWith(end)));
}

export const isCode = (file: string): boolean => languageOf(file) !== undefined;

/** Code, data that code can import, or a scenario. */
export const isSource = (file: string): boolean => isCode(file) || /\.(json|ya?ml)$/i.test(file);
