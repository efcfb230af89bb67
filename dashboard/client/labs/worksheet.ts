// What a student does to a handout: the predictions written, and the answers unfolded. Both are
// known by their place in the text, which is the same in each language.
import { remembered } from "../remembered.js";
import { t } from "./words.js";

const predictions = remembered<Record<string, string>>("predictions", {});
const unfolded = new Set<string>();

/** On paper, a rule inside a quotation is the line to write on. */
export function addPredictionFields(article: HTMLElement, handout: string): void {
  article.querySelectorAll("blockquote hr").forEach((rule, place) => {
    const key = `${handout} ${place}`;
    const field = document.createElement("textarea");
    field.placeholder = field.ariaLabel = t().yourPrediction;
    field.value = predictions.value[key] ?? "";
    field.oninput = () => {
      predictions.value = { ...predictions.value, [key]: field.value };
    };
    rule.replaceWith(field);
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
