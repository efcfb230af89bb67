// The question that comes before work is replaced or deleted.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { InputError, type Problem } from "../../../sim/problem.js";
import { SCENARIO_FILE } from "../../../sim/scenario/locate.js";
import type { Lab } from "../../../sim/session/protocol/messages.js";
import type { SavedWork, WorkStatus } from "../../../sim/session/protocol/work-messages.js";
import type { FoundWork } from "../../../sim/session/work/read-zip.js";
import { inLanguage } from "../i18n/language.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { ProblemText, RequestErrorNotice } from "../ui/problem.js";
import { Select } from "../ui/select.js";
import { closeDialog, downloadWork, requestOnWork } from "./state.js";
import { t } from "./words.js";

export type Question =
  | { kind: "startAgain" }
  | { kind: "restore" | "delete"; saved: SavedWork }
  | { kind: "zip"; name: string; found: FoundWork[] };

type Zipped = Awaited<ReturnType<FoundWork["read"]>>;

interface Context {
  status: WorkStatus;
  labs: Lab[];
  onClose(): void;
}

export function titleOf(lab: string, labs: Lab[]): string {
  const title = labs.find(({ name }) => name === lab)?.title;
  return title ? inLanguage(title) : lab;
}

export function Confirmation({ question, ...context }: Context & { question: Question }) {
  const { status, labs, onClose } = context;
  if (question.kind === "zip") return <OpenZip {...question} {...context} />;
  if (question.kind === "restore") return <Restore saved={question.saved} {...context} />;
  if (question.kind === "startAgain") {
    const confirm = closing(() => requestOnWork("startAgain", {}), closeDialog);
    return (
      <Ask
        title={t().startAgainTitle}
        action={t().startAgainYes}
        confirm={confirm}
        onClose={onClose}
      >
        <p>{t().startAgainAbout(titleOf(status.lab, labs))}</p>
        <SetAsideNote lab={status.lab} status={status} />
      </Ask>
    );
  }
  const { id, lab, files, answers } = question.saved;
  const confirm = closing(() => requestOnWork("deleteWork", { saved: id }), onClose);
  return (
    <Ask
      title={t().deleteTitle}
      action={t().deleteYes}
      kind="danger"
      confirm={confirm}
      onClose={onClose}
    >
      <p>
        <b>{titleOf(lab, labs)}</b>: {t().contents(files, answers)}
      </p>
      <p>{t().deleteAbout}</p>
    </Ask>
  );
}

/** Makes the request, and closes unless it failed. */
function closing(send: () => Promise<unknown>, close: () => void): () => Promise<void> {
  return async () => {
    if ((await send()) !== undefined) close();
  };
}

interface AskProps {
  title: string;
  action: string;
  kind?: "primary" | "danger";
  /** Without it, the action is disabled. */
  confirm?(): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

function Ask({ title, action, kind = "primary", confirm, onClose, children }: AskProps) {
  return (
    <Dialog title={title} class="narrow work-dialog" onClose={onClose}>
      <div class="stack">
        {children}
        <RequestErrorNotice />
        <div class="row">
          <Button onClick={onClose}>{t().cancel}</Button>
          <Button kind={kind} disabled={!confirm} onClick={confirm}>
            {action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** What becomes of the work that is there now. */
function SetAsideNote({ lab, status }: { lab: string; status: WorkStatus }) {
  const present = status.saved.find((each) => each.lab === lab && !each.setAside);
  if (!present) return null;
  const download = (
    <Button icon="download" onClick={() => downloadWork(present.id)}>
      {t().downloadFirst}
    </Button>
  );
  return (
    <Notice tone={status.failure ? "warning" : "info"} actions={download}>
      {status.failure ? t().setAsideInMemory : t().willBeSetAside}
    </Notice>
  );
}

function LabChoice({
  labs,
  lab,
  onChange,
}: {
  labs: Lab[];
  lab: string;
  onChange(lab: string): void;
}) {
  return (
    <div class="row choice">
      {t().intoLab}
      <Select
        label={t().intoLab}
        options={labs.map(({ name }) => name)}
        value={lab}
        describe={(name) => titleOf(name, labs)}
        onChange={onChange}
      />
    </div>
  );
}

function Restore({ saved, status, labs, onClose }: Context & { saved: SavedWork }) {
  const lab = useSignal(saved.isOnSite ? saved.lab : status.lab);
  const send = () => requestOnWork("restoreWork", { lab: lab.value, saved: saved.id });
  return (
    <Ask
      title={t().restoreTitle}
      action={t().restore}
      confirm={closing(send, closeDialog)}
      onClose={onClose}
    >
      <p>
        <b>{titleOf(saved.lab, labs)}</b>: {t().contents(saved.files, saved.answers)}
      </p>
      {!saved.isOnSite && (
        <LabChoice
          labs={labs}
          lab={lab.value}
          onChange={(name) => {
            lab.value = name;
          }}
        />
      )}
      <SetAsideNote lab={lab.value} status={status} />
    </Ask>
  );
}

/** The lab that the zip names, or else the one whose title its scenario has. */
function likeliestLab({ lab, files }: Zipped, labs: Lab[]): string | undefined {
  const byTitle = labs
    .filter(({ title }) => files[SCENARIO_FILE]?.includes(title.en))
    .sort((a, b) => b.title.en.length - a.title.en.length);
  return (labs.find(({ name }) => name === lab) ?? byTitle[0])?.name;
}

function OpenZip({
  name,
  found,
  status,
  labs,
  onClose,
}: Context & { name: string; found: FoundWork[] }) {
  const folder = useSignal(found[0]?.folder);
  const zipped = useSignal<Zipped | null>(null);
  const problem = useSignal<Problem | undefined>(undefined);
  const chosenLab = useSignal<string | null>(null);
  useEffect(() => {
    const wanted = folder.value;
    zipped.value = null;
    problem.value = undefined;
    const read = async (): Promise<void> => {
      const result = await found.find((each) => each.folder === wanted)?.read();
      if (folder.value === wanted) zipped.value = result ?? null;
    };
    read().catch((error) => {
      if (!(error instanceof InputError)) throw error;
      if (folder.value === wanted) problem.value = error.problems[0];
    });
  }, [folder.value]);

  const contents = zipped.value;
  const lab = chosenLab.value ?? (contents && likeliestLab(contents, labs)) ?? status.lab;
  const confirm = contents
    ? closing(() => requestOnWork("openWork", { ...contents, lab }), closeDialog)
    : undefined;
  return (
    <Ask title={t().openTitle} action={t().open} confirm={confirm} onClose={onClose}>
      <p>
        <b>{name}</b>
        {contents &&
          `: ${t().contents(Object.keys({ ...contents.files, ...contents.drafts }), contents.answers.length)}`}
      </p>
      {found.length > 1 && (
        <div class="row choice">
          {t().whose}
          <Select
            label={t().whose}
            options={found.map((each) => each.folder)}
            value={folder.value}
            onChange={(chosen) => {
              folder.value = chosen;
            }}
          />
        </div>
      )}
      {problem.value && (
        <Notice tone="danger">
          <ProblemText problem={problem.value} />
        </Notice>
      )}
      <LabChoice
        labs={labs}
        lab={lab}
        onChange={(chosen) => {
          chosenLab.value = chosen;
        }}
      />
      <SetAsideNote lab={lab} status={status} />
    </Ask>
  );
}
