import type { Language } from "./template.js";

/** The point of a number that may have a sign before it and a unit after it, and not that of "main.ts". */
const DECIMAL_POINT = /^([<>+-]?\d+)\.(?=\d)/;

/** With no separator of thousands, which the other language would read as a decimal mark. */
export const withDecimalMark = (figure: number | string, language: Language): string =>
  language === "es" ? String(figure).replace(DECIMAL_POINT, "$1,") : String(figure);
