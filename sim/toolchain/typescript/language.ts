// What can be known of TypeScript and JavaScript files without loading the compiler.
const IMPORT = /\b(?:from|import)\s*["'](\.\.?\/[^"'\n]{1,200})["']/g;
const DEFAULT_EXPORT = /\bexport(?:\s+default\b|\s*\{[^{}]{0,200}\bdefault\s*[,}])/;

export const TYPESCRIPT = {
  extensions: [".ts", ".mts", ".js", ".mjs"],
  importsIn: (text: string): string[] =>
    [...text.replace(/^[ \t]*\/\/.*/gm, "").matchAll(IMPORT)].map(([, path = ""]) => path),
  hasMain: (text: string): boolean => DEFAULT_EXPORT.test(text),
};
