// What a student wrote in the handout's fields, as a submission holds it.
import { ANSWERS, type Answer, parseAnswers } from "../lab/answers.js";
import { type Contents, textOf } from "./sources.js";

/** A class's download has them as text: "[key] question", and then the answer, indented. */
const AS_TEXT = "answers.txt";
const TEXT_ENTRY = /^\[([^\]\n]+)\] ?(.*)\n((?: {4}.*\n|\n)*)/gm;

/**
 * Those nearest to the main file, in its folder or above it. With no main file, the least deep.
 * None if the file cannot be read.
 */
export async function answersIn({ files }: Contents, main?: string): Promise<Answer[]> {
  const stored = [...files].flatMap(([path, file]) => {
    const name = [ANSWERS, AS_TEXT].find((each) => `/${path}`.endsWith(`/${each}`));
    return name && file.kind === "file" ? { folder: path.slice(0, -name.length), file } : [];
  });
  const [nearest] = stored
    .filter(({ folder }) => main?.startsWith(folder) ?? true)
    .sort((a, b) => (main === undefined ? 1 : -1) * (a.folder.length - b.folder.length));
  const text = nearest && (await textOf(nearest.file));
  return typeof text === "string" ? (parseAnswers(text) ?? fromText(text)) : [];
}

function fromText(text: string): Answer[] {
  const entries = `${text.replace(/\r\n?/g, "\n")}\n`.matchAll(TEXT_ENTRY);
  return [...entries].map(([, key = "", question, answer = ""]) => ({
    key,
    question,
    text: answer.replace(/^ {4}/gm, "").trimEnd(),
  }));
}
