// What a student writes in handouts and trace sheets. It belongs to the session, not to a browser.

import { InputError } from "../../problem.js";
import { array, object, oneOf, optional, string, tryParse } from "../../scenario/json-field.js";
import type { Requests } from "../protocol/messages.js";
import type { Folder } from "./folder.js";

export const ANSWERS = ".irqlab/answers.json";
const MOST_ANSWERS = 500;

const stored = object({
  version: oneOf(1),
  answers: array(object({ key: string(), text: string(), question: optional(string()) })),
});

type Answer = Requests["answer"];

/** Undefined if the file is damaged, or of a later version. */
function storedAnswers(folder: Folder): Answer[] | undefined {
  if (!folder.has(ANSWERS)) return [];
  return tryParse(stored, folder.read(ANSWERS) ?? "")?.answers;
}

/** The texts, by key. */
export function readAnswers(folder: Folder): Record<string, string> {
  return Object.fromEntries((storedAnswers(folder) ?? []).map(({ key, text }) => [key, text]));
}

/** An empty text removes the answer. */
export function keepAnswer(folder: Folder, { key, text, question }: Answer): void {
  const before = storedAnswers(folder);
  if (text === (before?.find((answer) => answer.key === key)?.text ?? "")) return;
  const others = (before ?? []).filter((answer) => answer.key !== key);
  if (others.length >= MOST_ANSWERS) {
    throw new InputError({
      cause: `a bench holds at most ${MOST_ANSWERS} answers`,
      remedy: "Clear some that you no longer need.",
    });
  }
  if (!before) folder.keepBeside(ANSWERS, folder.text(ANSWERS) ?? "", "unreadable");
  const answers = text === "" ? others : [...others, { key, text, question }];
  folder.write(ANSWERS, `${JSON.stringify({ version: 1, answers }, null, 2)}\n`);
}

/** For a teacher to read, each under its question. Null if there are none. */
export function answersAsText(folder: Folder): string | null {
  const answers = storedAnswers(folder);
  if (!answers) return folder.read(ANSWERS);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const entries = answers
    .toSorted((a, b) => compare(a.key, b.key))
    .map(({ key, text, question }) => {
      const heading = [`[${key}]`, question].filter(Boolean).join(" ");
      return `${heading}\n${text.replace(/^/gm, "    ")}\n`;
    });
  return entries.length > 0 ? entries.join("\n") : null;
}
