// What a student wrote in the handout's fields, as a submission holds it.
import { posix } from "#path";
import { ANSWERS, type Answer, parseAnswers } from "../lab/answers.js";
import { type Contents, textOf } from "./sources.js";

/** A class's download has them as text: "[key] question", and then the answer, indented. */
const AS_TEXT = "answers.txt";
const TEXT_ENTRY = /^\[([^\]\n]+)\] ?(.*)\n((?: {4}.*\n|\n)*)/gm;

/** Those nearest to the main file, in its folder or above it. None if the file cannot be read. */
export async function answersIn({ files }: Contents, main = ""): Promise<Answer[]> {
  const folders = posix.dirname(main).split("/");
  for (let depth = folders.length; depth >= 0; depth--) {
    for (const name of [ANSWERS, AS_TEXT]) {
      const file = files.get(posix.join(...folders.slice(0, depth), name));
      const text = file?.kind === "file" && (await textOf(file));
      if (typeof text === "string") return parseAnswers(text) ?? fromText(text);
    }
  }
  return [];
}

function fromText(text: string): Answer[] {
  const entries = `${text.replace(/\r\n?/g, "\n")}\n`.matchAll(TEXT_ENTRY);
  return [...entries].map(([, key = "", question, answer = ""]) => ({
    key,
    question,
    text: answer.replace(/^ {4}/gm, "").trimEnd(),
  }));
}
