import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Setting } from "../experiments/settings.js";
import { persistedSignal } from "../signals/persisted-signal.js";
import { answerTo, MAX_ANSWER_LENGTH, setAnswer } from "../state/answers.js";
import { bench, getOwn, problems } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Badge, Empty, Notice } from "../ui/notice.js";
import { type Column, Table } from "../ui/table.js";
import { requestChecks } from "./run-checks.js";
import { EMPTY, eventsIn, judge, stepsFrom, type TraceStep } from "./trace.js";
import { t } from "./words.js";

/** By the queue's order, the steps of the last firmware that ran. They survive a syntax error. */
const lastSteps = persistedSignal<Record<string, TraceStep[]>>("trace-steps", {});

function TraceTable({ order, steps }: { order: string; steps: TraceStep[] }) {
  const keyOf = (step: number): string => `trace-sheet/${order}/${step}`;
  const answers = Object.fromEntries(steps.map(({ number }) => [number, answerTo(keyOf(number))]));
  const current = useSignal(steps[0]?.number ?? 1);
  // The answers as they stood at the last check. One that has changed since has no verdict.
  const submitted = useSignal<Record<number, string> | null>(null);
  const revealed = useSignal<number[]>([]);

  const write = (step: number, text: string): void =>
    setAnswer(keyOf(step), text.slice(0, MAX_ANSWER_LENGTH), t().predictionFor(step));
  const rewrite = (change: (events: string[]) => string[]): void =>
    write(current.value, change(eventsIn(answers[current.value] ?? "")).join(" "));

  const isChecked = ({ number }: TraceStep): boolean =>
    submitted.value !== null && (submitted.value[number] ?? "") === (answers[number] ?? "");
  const verdictOn = (step: TraceStep) => {
    if (!isChecked(step)) return null;
    const verdict = judge(answers[step.number] ?? "", step);
    return (
      <span class="verdict">
        <Badge tone={verdict === "right" ? "ok" : verdict === "blank" ? "warning" : "danger"}>
          <Icon name={verdict === "right" ? "check" : verdict === "blank" ? "minus" : "close"} />
          {t().verdicts[verdict]}
        </Badge>
        {verdict !== "right" &&
          (revealed.value.includes(step.number) ? (
            <code>{step.queue.join(" ") || EMPTY}</code>
          ) : (
            <button
              type="button"
              class="link"
              onClick={() => {
                revealed.value = [...revealed.value, step.number];
              }}
            >
              {t().reveal}
            </button>
          ))}
      </span>
    );
  };
  const columns: Column<TraceStep>[] = [
    { title: t().step, cell: ({ number }) => number, numeric: true },
    { title: t().does, cell: ({ posts }) => (posts ? t().post(posts) : t().handleOne) },
    {
      title: t().prediction,
      cell: ({ number }) => (
        <input
          type="text"
          class={number === current.value ? "current" : ""}
          autocomplete="off"
          maxLength={MAX_ANSWER_LENGTH}
          spellcheck={false}
          aria-label={t().predictionFor(number)}
          value={answers[number] ?? ""}
          onFocus={() => {
            current.value = number;
          }}
          onInput={(event) => write(number, event.currentTarget.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === "Enter")
              currentTarget.closest("tr")?.nextElementSibling?.querySelector("input")?.focus();
          }}
        />
      ),
    },
    { title: t().result, cell: verdictOn },
  ];
  const events = [...new Set(steps.flatMap(({ queue }) => queue))].sort();
  const right = steps.filter((step) => judge(answers[step.number] ?? "", step) === "right").length;
  return (
    <div class="trace-sheet">
      <Table label={t().traceSheet} columns={columns} rows={steps} />
      <div class="keys">
        <div class="row">
          {events.map((event) => (
            <Button key={event} onClick={() => rewrite((given) => [...given, event])}>
              <code>{event}</code>
            </Button>
          ))}
          <Button onClick={() => rewrite(() => [EMPTY])}>{`${EMPTY} ${t().empty}`}</Button>
          <Button
            icon="left"
            label={t().erase}
            onClick={() => rewrite((given) => given.slice(0, -1))}
          />
        </div>
        <div class="row">
          <Button
            kind="primary"
            icon="check"
            onClick={() => {
              submitted.value = answers;
            }}
          >
            {t().checkAnswers}
          </Button>
          <Button
            kind="quiet"
            onClick={() => {
              for (const { number } of steps) write(number, "");
              submitted.value = null;
              revealed.value = [];
            }}
          >
            {t().clear}
          </Button>
          {steps.every(isChecked) && (
            <Notice tone={right === steps.length ? "ok" : "info"}>
              {t().score(right, steps.length)}
            </Notice>
          )}
        </div>
      </div>
    </div>
  );
}

/** The student predicts the queue after each step, and is checked against a run of the firmware. */
export function TraceSheet() {
  const { scenario, controls } = bench.value ?? {};
  const order = String(scenario?.params.order);
  const broken = useSignal(false);
  const hasProblems = problems.value.length > 0;
  useEffect(() => {
    let wanted = true;
    requestChecks().then((result) => {
      if (!wanted || result === null) return;
      broken.value = result === "broken";
      if (result === "broken") return;
      lastSteps.value = { ...lastSteps.value, [order]: stepsFrom(result.report.marks) };
    });
    return () => {
      wanted = false;
    };
  }, [bench.value, hasProblems]);
  const steps = getOwn(lastSteps.value, order);
  return (
    <>
      <div class="intro-row">
        <p class="muted">{t().traceSheetAbout}</p>
        {controls?.order && <Setting param="order" control={controls.order} />}
      </div>
      {broken.value && <Notice tone="warning">{steps?.[0] ? t().oldSteps : t().noStepsYet}</Notice>}
      {steps?.length === 0 && !broken.value && <Empty icon="queue">{t().noSteps}</Empty>}
      {steps?.[0] && <TraceTable key={order} order={order} steps={steps} />}
    </>
  );
}
