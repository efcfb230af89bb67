// The sheet of the open exercise, for practice: the page itself works out the key and marks it.
import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Exercise } from "../../../sim/engine/exercise/exercise.js";
import { type Answers, answerKey, storedAnswers, writeCells } from "../../../sim/sheet/answers.js";
import { keyOf } from "../../../sim/sheet/key.js";
import { keyCells } from "../../../sim/sheet/key-cells.js";
import { markSheet } from "../../../sim/sheet/mark.js";
import {
  type Cells,
  MOST_ROWS,
  type Sheet,
  type SheetRow,
  sheetOf,
} from "../../../sim/sheet/sheet.js";
import { rowText } from "../../../sim/sheet/words.js";
import { language } from "../i18n/language.js";
import { SheetForm } from "../sheet/sheet-form.js";
import { t } from "../sheet/words.js";
import { answerTo, setAnswer } from "../state/answers.js";
import { bench } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Empty, Notice } from "../ui/notice.js";
import { EarlierAnswers } from "./earlier-answers.js";
import { labTitle } from "./picker.js";

/** By sheet, the answers as they stood at the last check. It outlasts a look at another tab. */
const checked = signal<Record<string, Answers | undefined>>({});

export function ExercisePage() {
  const { scenario, labels } = bench.value ?? {};
  const exercise = scenario?.exercise;
  const sheet = useMemo(() => exercise && sheetOf(exercise, labels), [exercise, labels]);
  if (!exercise || !sheet) return <Empty icon="queue">{t().tooLong(MOST_ROWS)}</Empty>;
  return <Practice key={sheet.id} exercise={exercise} sheet={sheet} seed={scenario.seed} />;
}

function Practice({ exercise, sheet, seed }: { exercise: Exercise; sheet: Sheet; seed: number }) {
  const key = useMemo(() => keyOf(exercise), [exercise]);
  const isClearing = useSignal(false);
  const answers = storedAnswers(sheet, answerTo);
  const submitted = checked.value[sheet.id];
  const marks = useMemo(() => submitted && markSheet(sheet, key, submitted), [submitted, sheet]);
  // A row that has changed since the check has no mark.
  const shown = marks?.rows.filter(
    ({ id }) => writeCells(answers[id] ?? {}) === writeCells(submitted?.[id] ?? {}),
  );

  const submit = (to: Answers | undefined): void => {
    checked.value = { ...checked.value, [sheet.id]: to };
  };
  const write = (row: SheetRow, cells: Cells): void => {
    const question = `${labTitle()}, ${row.number}: ${rowText(sheet, row, language.value)}`;
    setAnswer(answerKey(sheet, row), writeCells(cells), question);
  };
  const stopClearing = (): void => {
    isClearing.value = false;
  };
  const clear = (): void => {
    for (const row of sheet.rows) write(row, {});
    submit(undefined);
    stopClearing();
  };

  return (
    <div class="practice">
      <p class="caption-text variant">{t().variant(seed)}</p>
      <EarlierAnswers sheet={sheet} answers={answers} onAnswer={write} />
      <SheetForm
        sheet={sheet}
        answers={answers}
        onAnswer={write}
        marks={shown}
        solution={keyCells(sheet, key, language.value)}
      >
        <div class="row">
          <Button kind="primary" icon="check" onClick={() => submit(answers)}>
            {t().check}
          </Button>
          <Button
            kind="quiet"
            onClick={() => {
              isClearing.value = true;
            }}
          >
            {t().clear}
          </Button>
          {marks && shown?.length === marks.total && (
            <Notice tone={marks.right === marks.total ? "ok" : "info"}>
              {t().score(marks.right, marks.total)}{" "}
              {marks.earned > marks.right && t().following(marks.earned - marks.right)}
            </Notice>
          )}
        </div>
      </SheetForm>
      {isClearing.value && (
        <Dialog title={t().clearQuestion} class="narrow" onClose={stopClearing}>
          <div class="row">
            <Button onClick={stopClearing}>{t().cancel}</Button>
            <Button kind="danger" onClick={clear}>
              {t().erase}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
