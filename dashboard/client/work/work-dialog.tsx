import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { InputError } from "../../../sim/problem.js";
import type { Lab } from "../../../sim/session/protocol/messages.js";
import type { SavedWork, WorkStatus } from "../../../sim/session/protocol/work-messages.js";
import { locale } from "../i18n/language.js";
import { RequestError, requestError, tryRequest } from "../state/connection.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { FileButton } from "../ui/file-button.js";
import { Badge, Notice } from "../ui/notice.js";
import { RequestErrorNotice } from "../ui/problem.js";
import { Confirmation, type Question, titleOf } from "./confirmation.js";
import { closeDialog, downloadWork, isPersistent, notRun } from "./state.js";
import { t } from "./words.js";
import { LeaveShared } from "./work-notices.js";

/** The zip library is large, and is fetched only now. If the zip is refused, the page says why. */
async function questionAbout(file: File): Promise<Question | null> {
  try {
    const { findWork } = await import("../../../sim/session/work/read-zip.js");
    const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    const found = await findWork(file.name, file.size, read);
    requestError.value = null;
    return { kind: "zip", name: file.name, found };
  } catch (error) {
    const problems = error instanceof InputError ? error.problems : [{ cause: t().zipNotRead }];
    requestError.value = new RequestError("invalid", problems);
    return null;
  }
}

export function WorkDialog({ status }: { status: WorkStatus }) {
  const labs = useSignal<Lab[]>([]);
  const question = useSignal<Question | null>(null);
  const student = useSignal("");
  useEffect(() => {
    tryRequest("labs", {}).then((result) => {
      labs.value = result?.labs ?? [];
    });
  }, []);
  const ask = (next: Question | null): void => {
    question.value = next;
  };
  const downloadOpen = (event: Event): void => {
    event.preventDefault();
    void downloadWork(undefined, student.value);
  };
  // The present work first, and then the latest of what was set aside.
  const order = ({ setAside }: SavedWork): number => setAside?.atMs ?? Number.MAX_SAFE_INTEGER;
  const saved = status.saved.toSorted((a, b) => order(b) - order(a));

  return (
    <>
      <Dialog title={t().myWork} class="narrow work-dialog" onClose={closeDialog}>
        <div class="stack">
          <p>
            {status.failure ? t().failures[status.failure] : t().keptHere}{" "}
            {!status.failure && !isPersistent.value && t().mayBeCleared}
          </p>
          <h3>{titleOf(status.lab, labs.value)}</h3>
          {!status.shared && notRun.value.length > 0 && (
            <Notice tone="warning">{t().notRunYet(notRun.value.join(", "))}</Notice>
          )}
          {status.shared ? (
            <>
              <Notice tone="warning">{t().chooseFirst}</Notice>
              <div class="row">
                <LeaveShared />
              </div>
            </>
          ) : (
            <form class="row" onSubmit={downloadOpen}>
              <input
                type="text"
                maxLength={80}
                autocomplete="off"
                aria-label={t().yourName}
                placeholder={t().yourName}
                value={student.value}
                onInput={(event) => {
                  student.value = event.currentTarget.value;
                }}
              />
              <Button type="submit" kind="primary" icon="download">
                {t().download}
              </Button>
            </form>
          )}
          <div class="row">
            <FileButton
              accept=".zip,application/zip"
              onChoose={(file) => questionAbout(file).then(ask)}
            >
              {t().openZip}
            </FileButton>
            <Button icon="restart" onClick={() => ask({ kind: "startAgain" })}>
              {t().startAgain}
            </Button>
          </div>
          {!question.value && <RequestErrorNotice />}
          {saved.length > 0 && <h3>{t().inThisBrowser}</h3>}
          <ul class="saved-work">
            {saved.map((each) => (
              <SavedItem
                key={each.id}
                saved={each}
                title={titleOf(each.lab, labs.value)}
                ask={ask}
              />
            ))}
          </ul>
        </div>
      </Dialog>
      {question.value && (
        <Confirmation
          question={question.value}
          status={status}
          labs={labs.value}
          onClose={() => ask(null)}
        />
      )}
    </>
  );
}

interface ItemProps {
  saved: SavedWork;
  title: string;
  ask(question: Question): void;
}

function SavedItem({ saved, title, ask }: ItemProps) {
  const { id, setAside, isOnSite, isStored, files, answers } = saved;
  const when = (atMs: number): string =>
    new Date(atMs).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <div>
        <b>{title}</b> {!isOnSite && <Badge tone="warning">{t().notOnSite}</Badge>}{" "}
        {!isStored && <Badge tone="danger">{t().notStored}</Badge>}
        <p>
          {setAside ? `${t().setAside[setAside.reason]} · ${when(setAside.atMs)}` : t().present}
        </p>
        <p class="muted">{t().contents(files, answers)}</p>
      </div>
      <span class="row">
        {(setAside || !isOnSite) && (
          <>
            <Button onClick={() => ask({ kind: "restore", saved })}>{t().restore}</Button>
            <Button
              kind="quiet"
              icon="trash"
              label={t().delete}
              onClick={() => ask({ kind: "delete", saved })}
            />
          </>
        )}
        <Button
          kind="quiet"
          icon="download"
          label={t().downloadOf(title)}
          onClick={() => downloadWork(id)}
        />
      </span>
    </li>
  );
}
