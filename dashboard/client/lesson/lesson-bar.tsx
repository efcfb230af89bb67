import "./lesson.css";
import { computed } from "@preact/signals";
import { PartCard } from "../board/part-card.js";
import { parts } from "../board/wiring.js";
import { Settings } from "../experiments/settings.js";
import { inLanguage } from "../i18n/language.js";
import { tryRequest } from "../state/connection.js";
import { bench, isWaitingToStart, state } from "../state/store.js";
import { Button } from "../ui/button.js";
import { t } from "./words.js";

const hasRun = computed(() => state.value !== null);

function Question({ text }: { text: string }) {
  const waiting = isWaitingToStart.value;
  // One button for both, so that the keyboard's focus stays on it.
  return (
    <section class="lesson-question" aria-label={t().lesson}>
      <p>
        <b>{t().predict}</b> {text}
      </p>
      <Button
        kind={waiting ? "primary" : "plain"}
        icon={waiting ? "play" : "restart"}
        disabled={!hasRun.value}
        onClick={() => tryRequest(waiting ? "resume" : "restart", {})}
      >
        {waiting ? t().start : t().again}
      </Button>
    </section>
  );
}

/** The lab's question and, in place of a board that the lab folds away, its parts and settings. */
export function LessonBar({ boardHidden }: { boardHidden: boolean }) {
  const { question, board = true } = bench.value?.opening ?? {};
  const hasControls = parts.value.length + Object.keys(bench.value?.controls ?? {}).length > 0;
  const replacesBoard = boardHidden && !board && hasControls;
  return (
    <>
      {question && <Question text={inLanguage(question)} />}
      {replacesBoard && (
        <div class="lesson-controls">
          <fieldset class="parts" aria-label={t().parts}>
            {parts.value.map((part) => (
              <PartCard key={part.name} part={part} />
            ))}
          </fieldset>
          <Settings />
        </div>
      )}
    </>
  );
}
