import "./lesson.css";
import { computed } from "@preact/signals";
import { PartCard } from "../board/part-card.js";
import { parts } from "../board/wiring.js";
import { Settings } from "../experiments/settings.js";
import { inLanguage } from "../i18n/language.js";
import { tryRequest } from "../state/connection.js";
import { isAtLessonEnd } from "../state/lesson-end.js";
import { bench, isWaitingToStart, state } from "../state/store.js";
import { Button } from "../ui/button.js";
import { currentTab, openTab } from "../ui/navigation.js";
import { Answer } from "./answer.js";
import { t } from "./words.js";

const hasRun = computed(() => state.value !== null);

/** The one for the settings as they are. */
const question = computed(() => {
  const { opening, scenario } = bench.value ?? {};
  const own = opening?.questionWhen?.find(({ params }) =>
    Object.entries(params).every(([name, value]) => scenario?.params[name] === value),
  );
  return own?.question ?? opening?.question;
});

function start(): void {
  // These two show nothing of the run.
  if (currentTab.value === "lab" || currentTab.value === "code") openTab("flow");
  // On a phone the view is a screen further down.
  document.querySelector(".workspace")?.scrollIntoView({ block: "nearest" });
  void tryRequest("resume", {});
}

function Question({ text }: { text: string }) {
  const waiting = isWaitingToStart.value;
  const answer = isAtLessonEnd.value && bench.value?.opening.answer;
  // One button for both, so that the keyboard's focus stays on it.
  return (
    <section class="lesson-question" aria-label={t().lesson}>
      <p>
        <b>{t().predict}</b> {text}
        {answer && <Answer text={inLanguage(answer)} />}
      </p>
      <Button
        kind={waiting ? "primary" : "plain"}
        icon={waiting ? "play" : "restart"}
        disabled={!hasRun.value}
        onClick={() => (waiting ? start() : tryRequest("restart", {}))}
      >
        {waiting ? t().start : t().again}
      </Button>
    </section>
  );
}

/** The lab's question and, in place of a board that the lab folds away, its parts and settings. */
export function LessonBar({ boardHidden }: { boardHidden: boolean }) {
  const { board = true } = bench.value?.opening ?? {};
  const hasControls = parts.value.length + Object.keys(bench.value?.controls ?? {}).length > 0;
  const replacesBoard = boardHidden && !board && hasControls;
  return (
    <>
      {question.value && <Question text={inLanguage(question.value)} />}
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
