// What can be known of C and C++ files without loading the compiler.
import { PROVIDED_FOLDER } from "../../files/lab-paths.js";

const COMMENT_OR_LITERAL =
  /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(?:"([^"\n]{1,200})"|<([^>\n]{1,200})>)/gm;

/** The endings of the files that are compiled. A header is only included. */
export const UNIT_EXTENSIONS = [".c", ".cpp"];

const TAB_EXTENSION = ".ino";

const HEADER_EXTENSIONS = [".h", ".hpp"];

export const isHeader = (file: string): boolean =>
  HEADER_EXTENSIONS.some((end) => file.toLowerCase().endsWith(end));

export const isUnit = (file: string): boolean =>
  UNIT_EXTENSIONS.some((end) => file.toLowerCase().endsWith(end));

/** A file of an Arduino sketch. */
export const isTab = (file: string): boolean => file.toLowerCase().endsWith(TAB_EXTENSION);

/** Every line keeps its number. */
export function withoutComments(text: string, keepsColumns = false): string {
  return text.replace(COMMENT_OR_LITERAL, (found) =>
    found.startsWith("/") ? found.replace(keepsColumns ? /[^\n]/g : /[^\n]+/g, " ") : found,
  );
}

export function includesIn(text: string): { name: string; isQuoted: boolean }[] {
  return [...withoutComments(text).matchAll(INCLUDE)].map(([, quoted, angled = ""]) => ({
    name: quoted ?? angled,
    isQuoted: quoted !== undefined,
  }));
}

/** The files that would define what a header declares. */
export const unitsFor = (header: string): string[] =>
  isUnit(header) ? [] : UNIT_EXTENSIONS.map((end) => header.replace(/\.\w+$/, "") + end);

export const C = {
  extensions: [...UNIT_EXTENSIONS, TAB_EXTENSION, ...HEADER_EXTENSIONS],
  /** Every file that an include could bring in, since the text does not say which is there. */
  importsIn: (text: string): string[] =>
    includesIn(text).flatMap(({ name }) => {
      const headers = [name, `${PROVIDED_FOLDER}/${name}`];
      const units = [...headers, name.replace(/.*\//, "")].flatMap(unitsFor);
      return [...headers, ...units].map((path) => `./${path}`);
    }),
  hasMain: (text: string): boolean =>
    /\b(?:int|void)\s+main\s*\([^()]*\)\s*\{/.test(withoutComments(text)) ||
    /^void\s+loop\s*\([^()]*\)\s*\{/m.test(withoutComments(text)),
};
