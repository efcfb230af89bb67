import { expect } from "vitest";

// Common English words that are neither Spanish nor the keys of a scenario.
const ENGLISH =
  /(?<![\p{L}\d.:/_(-])(the|is|are|was|not|of|to|and|but|must|cannot|be|it|this|that|than|with|from|by|does|did|have|an|expected|unexpected|missing|invalid|unterminated|already|got|failed|passed|uncaught)(?![\p{L}\d:/_(-]|\.\w)/iu;

/** Code, lists of keys and the user's own names are the same in both languages. */
const CODE = /"[^"\n]*"|`[^`\n]*`|'[^'\n]*'|\{[^\n]*\}|\[[^\]\n]*\]|son: .*/g;

export const englishWordIn = (text) => ENGLISH.exec(text.replace(CODE, ""))?.[0];

export function expectSpanish(text) {
  expect(text.trim()).not.toBe("");
  expect(text).not.toMatch(/\[object Object|\{\{/);
  expect(englishWordIn(text), text).toBeUndefined();
}
