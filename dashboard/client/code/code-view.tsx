import "./code.css";
import { computed, effect, signal } from "@preact/signals";
import type { Problem } from "../../../sim/session/protocol/messages.js";
import { common } from "../i18n/words.js";
import { steady } from "../signals/deep-computed.js";
import { remembered } from "../signals/persisted-signal.js";
import { perform } from "../state/connection.js";
import { edit, refusedDrafts, type Sheet, save, sheets } from "../state/edits.js";
import { bench, files, isRewound, openFolder, problems, state, status } from "../state/store.js";
import { Button } from "../ui/button.js";
import { parsePlace, wantedSource } from "../ui/navigation.js";
import { Notice } from "../ui/notice.js";
import { ProblemText } from "../ui/problem.js";
import { Tabs } from "../ui/tabs.js";
import { Conflict } from "./conflict.js";
import { Editor } from "./editor.js";
import { FileMenu } from "./file-menu.js";
import { ReplacedNotices } from "./replaced.js";
import { t } from "./words.js";

/** A file's name, and the folder that was open, since another lab may have a file of that name. */
const chosen = remembered<{ folder: string; name: string } | null>("file", null, "sessionStorage");
const keptAs = signal<string | null>(null);

/** What the student set the checkbox to. Until then, it is ticked after a rewind. */
const replayChoice = signal<boolean | null>(null);
const replay = computed(() => replayChoice.value ?? isRewound.value);

openFolder.subscribe(() => {
  keptAs.value = null;
});

function choose(name: string): void {
  chosen.value = { folder: openFolder.peek(), name };
}

/** A place in the firmware is spelt from the main file's folder, and a problem's from the lab's. */
function nameOf(spelt: string): string {
  return files.peek()?.files.find(({ place }) => place === spelt)?.name ?? spelt;
}

const pausedAt = computed(() => (status.value === "paused" ? (state.value?.where ?? null) : null));
const lastFault = steady(() => {
  const fault = state.value?.faults.at(-1);
  return fault ? { message: fault.message, where: fault.where } : null;
});

effect(() => {
  if (pausedAt.value) choose(nameOf(parsePlace(pausedAt.value).file));
});
effect(() => {
  if (wantedSource.value) choose(nameOf(wantedSource.value.file));
});

const hasPassedLimit = computed(() => state.value?.playback.status === "stopped");

/**
 * While there are drafts, the problems are those that Run would meet. The last run's own are shown
 * only in files that have not been edited, since lines in the others may have moved.
 */
const allProblems = computed<Problem[]>(() => {
  const edited = sheets.value
    .filter(({ standing }) => standing !== "saved")
    .map(({ file }) => file.name);
  const fault = lastFault.value;
  const place = fault?.where ? parsePlace(fault.where) : null;
  const faults: Problem[] =
    fault && place && problems.value.length === 0
      ? [{ file: nameOf(place.file), line: place.line, cause: `${t().fault} ${fault.message}` }]
      : [];
  const ofDrafts = files.value?.draftProblems;
  const ofSaved = ofDrafts && !hasPassedLimit.value ? [] : problems.value;
  const found = [
    ...edited.flatMap((name) => refusedDrafts.value.get(name) ?? []),
    ...(ofDrafts ?? []),
    ...[...ofSaved, ...faults].filter(({ file }) => !edited.includes(file ?? "")),
  ];
  return [...new Map(found.map((problem) => [JSON.stringify(problem), problem])).values()];
});

async function run(): Promise<void> {
  keptAs.value = null;
  const edited = sheets.value.filter(({ standing }) => standing === "edited");
  const conflict = sheets.value.find(({ standing }) => standing === "conflict");
  if (conflict) {
    choose(conflict.file.name);
    return;
  }
  // Read once, because the first save ends the rewind.
  const options = { replay: replay.value };
  for (const { file } of edited) await save(file.name, options);
  if (edited.length === 0) await perform("restart", options);
  const loaded =
    problems.value.length === 0 && sheets.value.every(({ standing }) => standing === "saved");
  if (loaded && status.value !== "stopped") await perform("resume", {});
}

async function keepMine(name: string): Promise<void> {
  keptAs.value = await save(name, { replay: replay.value, overwrite: true });
}

function runOnShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || (event.key !== "Enter" && event.key !== "s")) return;
  event.preventDefault();
  void run();
}

function whereKept({ file, standing }: Sheet): string {
  const { folder = "", bundled } = files.value ?? {};
  if (file.unreadable) return t().unreadable;
  if (file.readOnly) return t().readOnly;
  if (standing !== "saved") return t().notRunYet;
  if (problems.value.length > 0 && status.value !== "stopped") return common().lastGoodRun;
  if (bench.value?.owner) return t().savedInClass;
  return bundled ? t().bundled(folder) : t().savedIn(folder);
}

export function CodeView() {
  const named = (name: string | null | undefined) =>
    sheets.value.find(({ file }) => file.name === name);
  const chosenHere = chosen.value?.folder === openFolder.value ? chosen.value.name : null;
  const sheet = named(chosenHere) ?? named(bench.value?.firmwareFile) ?? sheets.value[0];
  if (!sheet) return null;
  const { name, place, readOnly } = sheet.file;
  const paused = pausedAt.value && sheet.standing === "saved" ? parsePlace(pausedAt.value) : null;
  const wanted = wantedSource.value;
  const tabs = sheets.value.map(({ file, standing }) => ({
    id: file.name,
    label: (
      <>
        {file.name}
        {standing !== "saved" && (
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
          <FileMenu sheet={sheet} />
        </div>
      </div>
      {sheet.standing === "conflict" && (
        <Conflict key={name} sheet={sheet} onKeepMine={() => keepMine(name)} />
      )}
      <ReplacedNotices />
      {sheet.file.unreadable && !allProblems.value.some(({ file }) => file === name) && (
        <Notice tone="danger">
          <ProblemText problem={sheet.file.unreadable} />
        </Notice>
      )}
      {keptAs.value && <Notice tone="ok">{t().keptAs(keptAs.value)}</Notice>}
      <Editor
        id={`${files.value?.folder}/${name}`}
        name={name}
        text={sheet.text}
        onEdit={readOnly ? undefined : (text) => edit(name, text)}
        problems={allProblems.value.filter(({ file, line }) => file === name && line)}
        currentLine={paused?.file === place ? paused?.line : null}
        visit={wanted && nameOf(wanted.file) === name ? wanted : null}
      />
      <div class="problems">
        {allProblems.value.map((problem) => (
          <Notice key={JSON.stringify(problem)} tone="danger">
            <ProblemText problem={problem} />
          </Notice>
        ))}
      </div>
      <p class="code-foot soft">
        <span title={whereKept(sheet)}>{whereKept(sheet)}</span>
        <span>{t().leave}</span>
      </p>
    </div>
  );
}
