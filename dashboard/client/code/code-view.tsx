import { concat } from "../../../sim/messages/message.js";
import { toProblem } from "../../../sim/problem.js";
import { faultText } from "../i18n/faults.js";
import "./code.css";
import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isProvided } from "../../../sim/files/lab-paths.js";
import type { Problem } from "../../../sim/session/protocol/messages.js";
import { isSlowToCompile } from "../../../sim/toolchain/extensions.js";
import { deepComputed } from "../signals/deep-computed.js";
import { persistedSignal } from "../signals/persisted-signal.js";
import { compilerStatus } from "../state/compiler.js";
import { tryRequest } from "../state/connection.js";
import { type EditorFile, edit, editorFiles, rejectedDrafts, save } from "../state/edits.js";
import { firmwareLanguage } from "../state/firmware-language.js";
import { bench, files, isRewound, openFolder, problems, state, status } from "../state/store.js";
import { Button } from "../ui/button.js";
import { parseLocation, requestedSource } from "../ui/navigation.js";
import { Notice } from "../ui/notice.js";
import { ProblemText, problemWords } from "../ui/problem.js";
import { Tabs } from "../ui/tabs.js";
import { t as workWords } from "../work/words.js";
import { Conflict } from "./conflict.js";
import { Editor } from "./editor.js";
import { FileMenu } from "./file-menu.js";
import { ReplacedNotices } from "./replaced.js";
import { TypeProblems, TypeStatus } from "./type-problems.js";
import { isTypeScript } from "./typescript/client.js";
import { notYetReported, typeCheck, watchTypes } from "./typescript/problems.js";
import { t } from "./words.js";

/** A file's name, and the folder that was open, since another lab may have a file of that name. */
const selected = persistedSignal<{ folder: string; name: string } | null>(
  "file",
  null,
  "sessionStorage",
);
const keptAs = signal<string | null>(null);

/** What the student set the checkbox to. Until then, it is ticked after a rewind. */
const replayChoice = signal<boolean | null>(null);
const replay = computed(() => replayChoice.value ?? isRewound.value);

openFolder.subscribe(() => {
  keptAs.value = null;
});

function choose(name: string): void {
  selected.value = { folder: openFolder.peek(), name };
}

/** A firmware location is relative to the main file's folder, and a file's name to the lab's. */
function nameOf(path: string): string {
  return files.peek()?.files.find(({ place }) => place === path)?.name ?? path;
}

const pausedAt = computed(() => (status.value === "paused" ? (state.value?.where ?? null) : null));
const lastFault = deepComputed(() => {
  const fault = state.value?.faults.at(-1);
  return fault ? { message: fault.message, where: fault.where } : null;
});

effect(() => {
  if (pausedAt.value) choose(nameOf(parseLocation(pausedAt.value).file));
});
effect(() => {
  if (requestedSource.value) choose(nameOf(requestedSource.value.file));
});

const hasPassedLimit = computed(() => state.value?.playback.status === "stopped");

/**
 * While there are drafts, the problems are those that Run would meet. The last run's own are shown
 * only in files that have not been edited, since lines in the others may have moved.
 */
const allProblems = computed<Problem[]>(() => {
  const edited = editorFiles.value
    .filter(({ saveState }) => saveState !== "saved")
    .map(({ file }) => file.name);
  const fault = lastFault.value;
  const place = fault?.where ? parseLocation(fault.where) : null;
  const faults: Problem[] =
    fault && place && problems.value.length === 0
      ? [
          toProblem({
            file: nameOf(place.file),
            line: place.line,
            cause: concat(`${t().fault} ${faultText(fault.message)}`),
          }),
        ]
      : [];
  const ofDrafts = files.value?.draftProblems;
  const ofSaved = ofDrafts && !hasPassedLimit.value ? [] : problems.value;
  const found = [
    ...edited.flatMap((name) => rejectedDrafts.value.get(name) ?? []),
    ...(ofDrafts ?? []),
    ...[...ofSaved, ...faults].filter(({ file }) => !edited.includes(file ?? "")),
  ];
  return [...new Map(found.map((problem) => [JSON.stringify(problem), problem])).values()];
});

const typeProblems = computed(() =>
  notYetReported(typeCheck.value?.problems ?? [], allProblems.value),
);

const warnings = deepComputed(() => files.value?.warnings ?? []);

async function run(): Promise<void> {
  keptAs.value = null;
  const edited = editorFiles.value.filter(({ saveState }) => saveState === "edited");
  const conflict = editorFiles.value.find(({ saveState }) => saveState === "conflict");
  if (conflict) {
    choose(conflict.file.name);
    return;
  }
  // Read once, because the first save ends the rewind.
  const options = { replay: replay.value };
  for (const { file } of edited) await save(file.name, options);
  if (edited.length === 0) await tryRequest("restart", options);
  const loaded =
    problems.value.length === 0 &&
    editorFiles.value.every(({ saveState }) => saveState === "saved");
  if (loaded && status.value !== "stopped") await tryRequest("resume", {});
}

async function keepMine(name: string): Promise<void> {
  keptAs.value = await save(name, { replay: replay.value, overwrite: true });
}

function runOnShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || (event.key !== "Enter" && event.key !== "s")) return;
  event.preventDefault();
  void run();
}

function saveStatusText({ file, saveState }: EditorFile): string {
  const { folder = "", bundled, work } = files.value ?? {};
  if (file.unreadable) return t().unreadable;
  if (file.readOnly) return isProvided(file.name) ? t().provided : t().readOnly;
  if (work?.failure) return workWords().savedNowhere;
  if (saveState !== "saved") return t().notRunYet;
  if (problems.value.length > 0 && status.value !== "stopped") return problemWords().lastGoodRun;
  if (bench.value?.owner) return t().savedInClass;
  if (work) return work.shared ? workWords().savedShared : workWords().savedHere;
  return bundled ? t().bundled(folder) : t().savedIn(folder);
}

export function CodeView() {
  const named = (name: string | null | undefined) =>
    editorFiles.value.find(({ file }) => file.name === name);
  const chosenHere = selected.value?.folder === openFolder.value ? selected.value.name : null;
  const editorFile = named(chosenHere) ?? named(bench.value?.firmwareFile) ?? editorFiles.value[0];
  useEffect(() => watchTypes(editorFile?.file.name), [editorFile?.file.name]);
  if (!editorFile) return null;
  const { name, place, readOnly } = editorFile.file;
  const paused =
    pausedAt.value && editorFile.saveState === "saved" ? parseLocation(pausedAt.value) : null;
  const wanted = requestedSource.value;
  const tabs = editorFiles.value.map(({ file, saveState }) => ({
    id: file.name,
    label: (
      <>
        {file.name}
        {saveState !== "saved" && (
          <span role="img" aria-label={t().edited}>
            ●
          </span>
        )}
      </>
    ),
  }));
  return (
    <div class="code" onKeyDownCapture={runOnShortcut}>
      <div class="code-bar">
        <Tabs label={t().files} tabs={tabs} current={name} onChange={choose} />
        <div class="run-controls">
          {firmwareLanguage.value !== "typescript" && (
            <span class={`compiler-status muted ${compilerStatus.value}`}>{t().compiling}</span>
          )}
          <label title={t().replayHint}>
            <input
              type="checkbox"
              checked={replay.value}
              onChange={() => {
                replayChoice.value = !replay.value;
              }}
            />
            {t().replay}
          </label>
          <Button kind="primary" icon="play" title={t().runHint} onClick={run}>
            {t().run}
          </Button>
          <FileMenu editorFile={editorFile} />
        </div>
      </div>
      {editorFile.saveState === "conflict" && (
        <Conflict key={name} editorFile={editorFile} onKeepMine={() => keepMine(name)} />
      )}
      <ReplacedNotices />
      {editorFile.file.unreadable && !allProblems.value.some(({ file }) => file === name) && (
        <Notice tone="danger">
          <ProblemText problem={editorFile.file.unreadable} />
        </Notice>
      )}
      {keptAs.value && <Notice tone="ok">{t().keptAs(keptAs.value)}</Notice>}
      <Editor
        id={`${files.value?.folder}/${name}`}
        name={name}
        text={editorFile.text}
        onEdit={readOnly ? undefined : (text) => edit(name, text)}
        problems={allProblems.value.filter(({ file, line }) => file === name && line)}
        warnings={warnings.value.filter(({ file }) => file === name)}
        typeProblems={typeProblems.value.filter(({ file }) => file === name)}
        checkId={typeCheck.value}
        currentLine={paused?.file === place ? paused?.line : null}
        jumpTo={wanted && nameOf(wanted.file) === name ? wanted : null}
      />
      <div class="problems">
        {allProblems.value.map((problem) => (
          <Notice key={JSON.stringify(problem)} tone="danger">
            <ProblemText problem={problem} />
          </Notice>
        ))}
      </div>
      <TypeProblems problems={typeProblems.value} warnings={warnings.value} />
      <p class="code-foot muted">
        <span title={saveStatusText(editorFile)}>{saveStatusText(editorFile)}</span>
        {isTypeScript(name) && <TypeStatus />}
        {isSlowToCompile(name) && <span class="keyboard-hint">{t().explain}</span>}
        <span class="keyboard-hint">{t().leave}</span>
      </p>
    </div>
  );
}
