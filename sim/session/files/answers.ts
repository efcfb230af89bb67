// What a student writes in handouts and exercise sheets. It is kept in the lab's folder, with their work.

import { ANSWERS, type Answer, formatAnswers, parseAnswers } from "../../lab/answers.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import type { Folder } from "./folder.js";

const MOST_ANSWERS = 500;

/** Undefined if the file is damaged, or of a later version. */
export function storedAnswers(folder: Folder): Answer[] | undefined {
  if (!folder.has(ANSWERS)) return [];
  return parseAnswers(folder.read(ANSWERS) ?? "");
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
      cause: message("requests.tooManyAnswers", { mostAnswers: MOST_ANSWERS }),
      remedy: message("requests.tooManyAnswersRemedy"),
    });
  }
  if (!before) folder.keepBeside(ANSWERS, folder.text(ANSWERS) ?? "", "unreadable");
  const answers = text === "" ? others : [...others, { key, text, question }];
  folder.write(ANSWERS, formatAnswers(answers));
}

/** For a teacher to read, each under its question. Null if there are none. */
export function answersAsText(folder: Folder): string | null {
  const answers = storedAnswers(folder);
  if (!answers) return folder.read(ANSWERS);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const entries = answers
    .toSorted((a, b) => compare(a.key, b.key))
    .map(({ key, text, question }) => {
      const heading = [`[${key}]`, question?.replace(/\s/g, " ")].filter(Boolean).join(" ");
      return `${heading}\n    ${text.replaceAll("\n", "\n    ")}\n`;
    });
  return entries.length > 0 ? entries.join("\n") : null;
}
