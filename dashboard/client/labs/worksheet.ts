// What a student does to a handout: the predictions written, and the answers unfolded. Both are
// known by their place in the text, which is the same in each language.
import { effect } from "@preact/signals";
import { answerTo, MAX_ANSWER_LENGTH, setAnswer } from "../state/answers.js";
import { t } from "./words.js";

const unfolded = new Set<string>();

/**
 * On paper, a rule inside a quotation is the line to write on. The fields follow the bench's
 * answers until the returned function is called.
 */
export function addPredictionFields(article: HTMLElement, handout: string): () => void {
  const fields = [...article.querySelectorAll("blockquote hr")].map((rule, place) => {
    const key = `${handout}/${place + 1}`;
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

/** An answer that folded up again would move the text under the reader's place. */
export function keepAnswersOpen(article: HTMLElement, handout: string): void {
  article.querySelectorAll("details").forEach((answer, place) => {
    const key = `${handout} ${place}`;
    answer.open = unfolded.has(key);
    answer.ontoggle = () => (answer.open ? unfolded.add(key) : unfolded.delete(key));
  });
}
