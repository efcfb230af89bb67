// What a student has written in a handout's fields: the stored format, and which question each
// answer belongs to after the teacher has edited the handout.
import { array, object, oneOf, optional, string, tryParse } from "../scenario/json-field.js";
import { MAX_QUESTION_LENGTH } from "./answer-limits.js";
import type { Handout, Question } from "./handout.js";
import { handoutFor } from "./handout-language.js";

/** Its name in a student's folder. */
export const ANSWERS = ".irqlab/answers.json";

/** A download has them as text: "[key] question", and then the answer, indented. */
export const ANSWERS_AS_TEXT = "answers.txt";

/** The keys of a handout's answers start with this. The file also holds those of exercises. */
export const HANDOUT_KEY = "handout/";

/** The share of their words that two wordings of one question have in common, at the least. */
const LEAST_SIMILARITY = 0.6;

export interface Answer {
  key: string;
  text: string;
  /** As the student read it. */
  question?: string;
}

const stored = object({
  version: oneOf(1),
  answers: array(object({ key: string(), text: string(), question: optional(string()) })),
});

/** Undefined if the file is damaged, or of a later version. */
export const parseAnswers = (text: string): Answer[] | undefined => tryParse(stored, text)?.answers;

export const formatAnswers = (answers: Answer[]): string =>
  `${JSON.stringify({ version: 1, answers }, null, 2)}\n`;

/** Only the start of a long question is stored with its answer. */
const wordsOf = (text: string): Set<string> =>
  new Set(
    text
      .slice(0, MAX_QUESTION_LENGTH)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );

function similarity(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

/**
 * By a question's id, the key of its answer. A question that was reworded has a new id, and keeps
 * the answer to the wording that was most like it.
 */
export function answerKeys(handouts: Handout[], answers: Answer[]): Map<string, string> {
  const questions = handouts.flatMap((handout) => handout.questions);
  const keys = new Map(questions.map(({ id }) => [id, HANDOUT_KEY + id]));
  const [current, answered] = [new Set(keys.values()), new Set(answers.map(({ key }) => key))];
  const unanswered = questions
    .filter(({ id }) => !answered.has(HANDOUT_KEY + id))
    .map(({ id, text }) => ({ id, words: wordsOf(text) }));
  const candidates = answers
    .filter(({ key }) => key.startsWith(HANDOUT_KEY) && !current.has(key))
    .flatMap(({ key, question = "" }) => {
      const asked = wordsOf(question);
      return unanswered.map(({ id, words }) => ({ id, key, score: similarity(words, asked) }));
    })
    .filter(({ score }) => score >= LEAST_SIMILARITY)
    .sort((a, b) => b.score - a.score);

  const matched = new Map<string, string>();
  for (const { id, key } of candidates) {
    if (!matched.has(id) && ![...matched.values()].includes(key)) matched.set(id, key);
  }
  return new Map([...keys, ...matched]);
}

export interface AnsweredQuestion {
  question: string;
  /** "" if the student wrote nothing. */
  answer: string;
  /** False for an answer to something that this handout does not ask, or no longer asks. */
  inHandout: boolean;
}

/** Each question in that language with its answer, and then any other answer, so that none is lost. */
export function pairAnswers(
  handouts: Handout[],
  answers: Answer[],
  language: string,
): AnsweredQuestion[] {
  const keys = answerKeys(handouts, answers);
  const questions: Question[] = handoutFor(handouts, language)?.questions ?? [];
  const used = new Set(questions.map(({ id }) => keys.get(id)));
  const { compare } = new Intl.Collator("en", { numeric: true });
  return [
    ...questions.map(({ id, text }) => ({
      question: text,
      answer: answers.find(({ key }) => key === keys.get(id))?.text ?? "",
      inHandout: true,
    })),
    ...answers
      .filter(({ key }) => !used.has(key))
      .sort((a, b) => compare(a.key, b.key))
      .map(({ key, text, question }) => ({
        question: question || key,
        answer: text,
        inHandout: false,
      })),
  ];
}
