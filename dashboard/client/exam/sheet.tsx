// A student's page in an exam: their sheet, and nothing else.
import "./exam.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import type { SheetMessage } from "../../class/protocol/exam-messages.js";
import { inLanguage } from "../i18n/language.js";
import { SheetForm } from "../sheet/sheet-form.js";
import { Student } from "../shell/student.js";
import { t as shellWords } from "../shell/words.js";
import { durableSignalsRestored } from "../signals/durable-signal.js";
import { closeReason, connect, connectionStatus, onUntypedMessage } from "../state/connection.js";
import { AppBar } from "../ui/app-bar.js";
import { Icon } from "../ui/icon.js";
import { Badge, Notice } from "../ui/notice.js";
import { answers, setAnswer, stored, trouble, unsentRows } from "./answers.js";
import { t } from "./words.js";

const given = signal<SheetMessage | null>(null);

onUntypedMessage<SheetMessage>("sheet", (message) => {
  given.value = message;
});

const isOffline = (): boolean => connectionStatus.value === "lost" || trouble.value === "slow";

function SaveStatus() {
  if (Object.keys(unsentRows.value).length > 0) {
    const isStuck = isOffline() || trouble.value !== null;
    return isStuck ? <Badge tone="warning">{t().notSaved}</Badge> : <Badge>{t().saving}</Badge>;
  }
  return (
    <Badge tone="ok">
      <Icon name="check" />
      {t().saved}
    </Badge>
  );
}

/** The one thing that the student most needs to know of the exam's state. */
function StatusNotice() {
  const { closed, editable } = stored.value ?? {};
  const unsent = given.value?.sheet.rows.filter(({ id }) => id in unsentRows.value) ?? [];
  if (closeReason.value) {
    return <Notice tone="danger">{shellWords().dismissed[closeReason.value]}</Notice>;
  }
  if (closed && unsent.length > 0) {
    const numbers = unsent.map(({ number }) => number).join(", ");
    return <Notice tone="danger">{`${t().closed} ${t().tooLate(numbers)}`}</Notice>;
  }
  if (closed) return <Notice tone="ok">{t().closed}</Notice>;
  if (isOffline()) return <Notice tone="warning">{t().offline}</Notice>;
  if (trouble.value && unsent.length > 0) return <Notice tone="danger">{t().notStored}</Notice>;
  if (!stored.value) return null;
  return (
    <Notice tone="info" actions={editable && <SaveStatus />}>
      {editable ? t().savedAsTyped : t().watching}
    </Notice>
  );
}

function SheetPage() {
  const exam = given.value;
  const title = exam ? inLanguage(exam.title) : t().exam;
  const editable = stored.value?.editable && closeReason.value !== "removed";
  return (
    <>
      <AppBar title={title}>
        <b class="lab-title">{title}</b>
        {exam && <Student name={exam.name} number={exam.number} />}
      </AppBar>
      <main class="exam-sheet">
        <div class="exam-status">
          <StatusNotice />
        </div>
        {exam && stored.value && (
          <div class="card">
            <SheetForm
              key={exam.sheet.id}
              sheet={exam.sheet}
              answers={answers.value}
              onAnswer={editable ? setAnswer : undefined}
            />
          </div>
        )}
      </main>
    </>
  );
}

void durableSignalsRestored().then(() => {
  render(<SheetPage />, document.body);
  connect();
});
