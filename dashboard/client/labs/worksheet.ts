// What a student does to a handout: the predictions written, and the answers expanded. Both are
// known by their position in the text, which is the same in each language.
import { effect } from "@preact/signals";
import { answerTo, MAX_ANSWER_LENGTH, setAnswer } from "../state/answers.js";
import { t } from "./words.js";

const expanded = new Set<string>();

/**
 * Replaces each <hr> in a quotation with a text field. The fields follow the session's
 * answers until the returned function is called.
 */
export function addPredictionFields(article: HTMLElement, handout: string): () => void {
  const fields = [...article.querySelectorAll("blockquote hr")].map((rule, index) => {
    const key = `${handout}/${index + 1}`;
    const question = rule.previousElementSibling?.textContent?.replace(/\s+/g, " ").trim();
    const field = document.createElement("textarea");
    field.placeholder = field.ariaLabel = t().yourPrediction;
    field.maxLength = MAX_ANSWER_LENGTH;
    field.oninput = () => setAnswer(key, field.value, question);
    rule.replaceWith(field);
    return { key, field };
  });
  return effect(() => {
    for (const { key, field } of fields) {
      if (field.value !== answerTo(key)) field.value = answerTo(key);
    }
  });
}

/** Restores the expanded answers, so that the saved scroll position still shows the same text. */
export function keepAnswersOpen(article: HTMLElement, handout: string): void {
  article.querySelectorAll("details").forEach((answer, index) => {
    const key = `${handout} ${index}`;
    answer.open = expanded.has(key);
    answer.ontoggle = () => (answer.open ? expanded.add(key) : expanded.delete(key));
  });
}
