// What a student wrote in the handout's fields, as a submission holds it.
import { ANSWERS, ANSWERS_AS_TEXT, type Answer, parseAnswers } from "../lab/answers.js";
import { type Contents, type File, textOf } from "./sources.js";

const TEXT_ENTRY = /^\[([^\]\n]+)\] ?(.*)\n((?: {4}[^\n]*\n|\n)*)/gm;

/** Each with the folder of the work that it belongs to, which is "" or ends in a slash. */
export function answerFilesIn({ files }: Contents): { folder: string; file: File }[] {
  return [...files].flatMap(([path, file]) => {
    const name = [ANSWERS, ANSWERS_AS_TEXT].find((each) => `/${path}`.endsWith(`/${each}`));
    return name && file.kind === "file" ? { folder: path.slice(0, -name.length), file } : [];
  });
}

/**
 * Those nearest to the main file, in its folder or above it. With no main file, the least deep.
 * None if the file cannot be read.
 */
export async function answersIn(contents: Contents, main?: string): Promise<Answer[]> {
  const [nearest] = answerFilesIn(contents)
    .filter(({ folder }) => main?.startsWith(folder) ?? true)
    .sort((a, b) => (main === undefined ? 1 : -1) * (a.folder.length - b.folder.length));
  const text = nearest && (await textOf(nearest.file));
  return typeof text === "string" ? answersFrom(text) : [];
}

/** From either form of the file. */
export const answersFrom = (text: string): Answer[] => parseAnswers(text) ?? fromText(text);

function fromText(text: string): Answer[] {
  const entries = `${text.replace(/\r\n?/g, "\n")}\n`.matchAll(TEXT_ENTRY);
  return [...entries].map(([, key = "", question, answer = ""]) => ({
    key,
    question,
    text: answer.replace(/^ {4}/gm, "").trimEnd(),
  }));
}
