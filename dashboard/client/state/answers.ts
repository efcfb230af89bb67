// What the student writes in handouts and exercise sheets. The server keeps it. The browser holds an
// answer only until the server has it, so the next student at this computer sees none.
import { computed, effect } from "@preact/signals";
import { MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH } from "../../../sim/lab/answer-limits.js";
import type { Requests } from "../../../sim/session/protocol/messages.js";
import { durableSignal } from "../signals/durable-signal.js";
import { connectionStatus, tryRequest } from "./connection.js";
import { files, getOwn, openFolder } from "./store.js";

export { MAX_ANSWER_LENGTH };

const DEBOUNCE_MS = 400;
/** An answer typed in another tab is left to that tab, unless it has not been sent by then. */
const OTHER_TAB_DELAY_MS = 3000;

type Unsent = Requests["answer"] & { bench: string };

const unsent = durableSignal<Unsent[]>("unsent-answers", []);
const unsentHere = computed(() => unsent.value.filter(({ bench }) => bench === openFolder.value));

/** "" if there is none. A component that calls this re-renders when it changes. */
export function answerTo(key: string): string {
  const typed = unsentHere.value.find((answer) => answer.key === key);
  return typed?.text ?? getOwn(files.value?.answers, key) ?? "";
}

/** An empty text removes it. `question` is printed above the answer in the teacher's download. */
export function setAnswer(key: string, text: string, question?: string): void {
  const bench = openFolder.value;
  const others = unsent.value.filter((answer) => answer.bench !== bench || answer.key !== key);
  unsent.value = [
    ...others,
    { bench, key, text, question: question?.slice(0, MAX_QUESTION_LENGTH) },
  ];
}

async function send(answer: Unsent): Promise<boolean> {
  const { bench: _, ...fields } = answer;
  return (await tryRequest("answer", fields)) !== undefined;
}

/** Sends the open lab's unsent answers now. */
export async function flushAnswers(): Promise<void> {
  const waiting = unsentHere.peek();
  const isStored = await Promise.all(waiting.map(send));
  const stored = waiting.filter((_, index) => isStored[index]);
  if (stored.length > 0) unsent.value = unsent.value.filter((answer) => !stored.includes(answer));
}

effect(() => {
  if (connectionStatus.value !== "open" || unsentHere.value.length === 0) return;
  const timer = setTimeout(flushAnswers, document.hasFocus() ? DEBOUNCE_MS : OTHER_TAB_DELAY_MS);
  return () => clearTimeout(timer);
});
