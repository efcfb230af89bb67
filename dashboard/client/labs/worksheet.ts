// What a student does to a handout: the fields written in, and the hidden answers expanded.
import { effect } from "@preact/signals";
import type { ShownHandout } from "../../../sim/session/protocol/handout.js";
import { answerTo, MAX_ANSWER_LENGTH, setAnswer } from "../state/answers.js";
import { t } from "./words.js";

/** By position in the text, which is the same in each language. */
const expanded = new Map<string, boolean>();

/** The fields follow the session's answers until the returned function is called. */
export function connectAnswerFields(
  article: HTMLElement,
  fields: ShownHandout["fields"],
): () => void {
  const connected = [...article.querySelectorAll("textarea")].flatMap((area) => {
    const field = fields[Number(area.dataset.field)];
    if (!field) return [];
    area.maxLength = MAX_ANSWER_LENGTH;
    area.oninput = () => setAnswer(field.key, area.value, field.question);
    return { area, ...field };
  });
  return effect(() => {
    for (const { area, key, question } of connected) {
      area.placeholder = t().yourAnswer;
      area.ariaLabel = question || t().yourAnswer;
      if (area.value !== answerTo(key)) area.value = answerTo(key);
    }
  });
}

/** Restores the expanded answers, so that the saved scroll position still shows the same text. */
export function keepAnswersOpen(article: HTMLElement, folder: string): void {
  article.querySelectorAll("details").forEach((answer, index) => {
    const key = `${folder} ${index}`;
    answer.open = expanded.get(key) ?? answer.open;
    answer.ontoggle = () => expanded.set(key, answer.open);
  });
}
