// Reads a handout's figures, code and commands. docs/labs/README.md has the convention.
import { readFileSync } from "node:fs";
import { marked } from "marked";
import { packagePath } from "../../sim/platform/node/package-path.js";

export const HANDOUTS = ["lab1-wiring", "lab2-watchdog", "lab3-isrs"];
export const HANDOUTS_IN_C = HANDOUTS.map((name) => `${name}-c`);
export const mainOf = (name) => (HANDOUTS_IN_C.includes(name) ? "main.c" : "main.ts");

/** Git may have checked the file out with either line ending. */
export const read = (path) => readFileSync(packagePath(path), "utf8").replaceAll("\r\n", "\n");
export const starterOf = (name) => read(`firmware/labs/${name}/${mainOf(name)}`);
export const solutionOf = (name) => read(`firmware/labs/${name}/teacher/solution/${mainOf(name)}`);

/** Digits that are no figure: code, a link's target, a heading, a list's number, "step 2". */
const NOT_FIGURES =
  /^```[\s\S]*?^```|`[^`]*`|\]\([^)]*\)|^#.*|^\d\. |^<!--run .*|\b(?:step|lab|paso|práctica)\s\d\b/gim;
const FIGURE = /(?<![\p{L}\d])(\d+(?:[.,]\d+)?)(?:<!--(.*?)-->)?/gu;

/** Each number in the prose, with the comment that follows it, if one does. */
export function figuresIn(markdown) {
  return [...markdown.replace(NOT_FIGURES, " ").matchAll(FIGURE)].map(([, quoted, source]) => ({
    quoted: quoted.replace(",", "."),
    source,
  }));
}

/** Bold words with a capital name something on screen, unless they open a paragraph or an item. */
export function labelsIn(markdown) {
  const bold = markdown.replace(/(\n\n|^> |^- )\*\*[^*]+\*\*/gm, "$1").matchAll(/\*\*([^*]+)\*\*/g);
  return [...bold]
    .map(([, text]) => text.replace(/\s+/g, " "))
    .filter((text) => /^\p{Lu}/u.test(text));
}

/** `text` with the one place that reads `old` changed, as a student would change it. */
export function replaceOnce(text, old, fresh) {
  const parts = text.split(old);
  if (parts.length !== 2) throw new Error(`Found ${parts.length - 1} times, not once:\n${old}`);
  return parts.join(fresh);
}

export function parseHandout(name, markdown) {
  const blocks = marked.lexer(markdown).filter(({ type }) => type === "code");
  const versions = { starter: starterOf(name), solution: solutionOf(name) };
  const commands = [];
  let firmware = versions.starter;
  let old: string | undefined;

  for (const { lang, text } of blocks) {
    const [, version] = /^(?:ts|c) version=(\w+)$/.exec(lang) ?? [];
    const [shell, output] = /^sh(?: output=(\w+))?$/.exec(lang) ?? [];
    if (/^(ts|c) replace$/.test(lang) && old === undefined) {
      old = text;
    } else if (version && old !== undefined) {
      firmware = versions[version] = replaceOnce(firmware, old, text);
      old = undefined;
    } else if (shell) {
      commands.push(...text.split("\n").map((line) => ({ line, output, firmware })));
    } else {
      throw new Error(`No test would run this block:\n${text}`);
    }
  }

  const runs = Object.fromEntries(Object.keys(versions).map((version) => [version, { version }]));
  for (const [, run, recipe] of markdown.matchAll(/^<!--run (\w+) = (.*)-->$/gm)) {
    const [version, ...set] = recipe.split("; ");
    runs[run] = { version, file: set[0]?.endsWith(".yaml") ? set.shift() : undefined, set };
  }
  const code = blocks.map(({ lang, text }) => `${lang}\n${text.replaceAll(" --lang es", "")}`);
  return { name, markdown, code, versions, commands, runs, figures: figuresIn(markdown) };
}

export const readHandout = (name, language) =>
  parseHandout(name, read(`firmware/labs/${name}/handout.${language}.md`));
