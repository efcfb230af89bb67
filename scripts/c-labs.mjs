// A guided lab in C has only its code of its own. This writes its handouts, scenarios and rubric
// from those of the lab in TypeScript, with the changes in c-labs/NAME.yaml:
//
//   edits      the handout's pairs of code blocks, in order
//   names      code within a sentence, and what C calls it
//   sentences  prose that must differ, in either language
//   figures    by the source in its comment, each figure that is different in C
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";

const RECIPES = "scripts/c-labs";
const LABS = "firmware/labs";

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const literally = (text) => text.replace(/[^\p{L}\d\s]/gu, "\\$&");

export function buildCLabs() {
  const labs = readdirSync(RECIPES).map((file) => basename(file, ".yaml"));
  for (const lab of labs) {
    const recipe = parse(read(join(RECIPES, `${lab}.yaml`)));
    const unused = new Set(recipe.sentences);
    const files = readdirSync(join(LABS, lab), { recursive: true });
    for (const file of files.filter((name) => /\.(md|yaml)$/.test(name))) {
      const original = read(join(LABS, lab, file));
      const text = file.endsWith(".md")
        ? handoutInC(original, recipe, unused, lab)
        : yamlInC(original, recipe);
      const renamed = text
        .replaceAll("main.ts", "main.c")
        .replace(new RegExp(labs.join("|"), "g"), "$&-c");
      writeFileSync(join(LABS, `${lab}-c`, file), renamed);
    }
    for (const { replace } of unused) throw new Error(`No handout of ${lab} says: ${replace}`);
  }
}

function yamlInC(text, { names }) {
  // A hint has no code spans, so only a name that could not be a word is changed.
  const inHint = (line) =>
    line.replace(/\b[a-z]+(?:[A-Z]|\.[a-z])\w*/g, (name) => names[name] ?? name);
  return text
    .replace(/"((?:Lab|Práctica) \d: [^"]*)"/g, '"$1 (C)"')
    .replace(/^ +e[ns]: .*/gm, inHint);
}

function handoutInC(original, { edits, names, sentences = [], figures = {} }, unused, lab) {
  let text = original.replace(/^# .*/, "$& (C)");
  for (const sentence of sentences) {
    const words = new RegExp(literally(sentence.replace).replaceAll(" ", "\\s+"));
    if (words.test(text)) unused.delete(sentence);
    text = text.replace(words, () => sentence.with);
  }
  const blocks = edits.flatMap((edit) => [edit.replace, edit.with]);
  const block = /^```ts (.*)\n[\s\S]*?^```/gm;
  if (text.match(block).length !== blocks.length) {
    throw new Error(`${RECIPES}/${lab}.yaml must have one edit for each of its handout's`);
  }
  return text
    .replace(/(?<!`)`([^`\n]+)`/g, (_, name) => `\`${names[name] ?? name}\``)
    .replace(block, (_, marker) => `\`\`\`c ${marker}\n${blocks.shift()}\n\`\`\``)
    .replace(/[\d.,]*\d<!--(.*?)-->/g, (found, source) =>
      source in figures ? `${figures[source]}<!--${source}-->` : found,
    );
}
