// What the student writes in handouts and trace sheets. The bench keeps it. The browser holds an
// answer only until the server has it, so the next student at this computer sees none.
import { computed, effect } from "@preact/signals";
import {
  MAX_ANSWER_LENGTH,
  MAX_QUESTION_LENGTH,
} from "../../../sim/session/protocol/answer-limits.js";
import type { Requests } from "../../../sim/session/protocol/messages.js";
import { remembered } from "../signals/persisted-signal.js";
import { link, perform } from "./connection.js";
import { bench, entry, files } from "./store.js";

export { MAX_ANSWER_LENGTH };

const QUIET_MS = 400;
/** An answer typed in another tab is left to that tab, unless it has not been sent by then. */
const ADOPT_MS = 3000;

type Unsent = Requests["answer"] & { bench: string };

const unsent = remembered<Unsent[]>("unsent-answers", []);
const thisBench = computed(() => `${location.pathname} ${bench.value?.startId}`);
const unsentHere = computed(() => unsent.value.filter(({ bench }) => bench === thisBench.value));

/** "" if there is none. A component that calls this is drawn again when it changes. */
export function answerTo(key: string): string {
  const typed = unsentHere.value.find((answer) => answer.key === key);
  return typed?.text ?? entry(files.value?.answers, key) ?? "";
}

/** An empty text removes it. `question` stands above the answer in the teacher's download. */
export function setAnswer(key: string, text: string, question?: string): void {
  const bench = thisBench.value;
  const others = unsent.value.filter((answer) => answer.bench !== bench || answer.key !== key);
  unsent.value = [
    ...others,
    { bench, key, text, question: question?.slice(0, MAX_QUESTION_LENGTH) },
  ];
}

async function send(answer: Unsent): Promise<boolean> {
  const { bench: _, ...fields } = answer;
  return (await perform("answer", fields)) !== undefined;
}

effect(() => {
  const waiting = unsentHere.value;
  if (link.value !== "open" || waiting.length === 0) return;
  const sendAll = async (): Promise<void> => {
    const isKept = await Promise.all(waiting.map(send));
    const kept = waiting.filter((_, index) => isKept[index]);
    if (kept.length > 0) unsent.value = unsent.value.filter((answer) => !kept.includes(answer));
  };
  const timer = setTimeout(sendAll, document.hasFocus() ? QUIET_MS : ADOPT_MS);
  return () => clearTimeout(timer);
});
