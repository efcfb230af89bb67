import "./code.css";
import { computed, effect, signal } from "@preact/signals";
import type { Problem } from "../../messages.js";
import { parsePlace, wantedSource } from "../navigation.js";
import { ProblemText } from "../shell/alerts.js";
import { t as shell } from "../shell/words.js";
import { steady } from "../steady.js";
import { bench, files, perform, problems, state, status } from "../store.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { Tabs } from "../ui/tabs.js";
import { Conflict } from "./conflict.js";
import { Editor } from "./editor.js";
import { draftProblems, edit, openFolder, type Sheet, save, sheets } from "./edits.js";
import { FileMenu } from "./file-menu.js";
import { t } from "./words.js";

const chosen = signal<string | null>(null);
const replay = signal(false);
const keptAs = signal<string | null>(null);

// Both name a file, which another lab may also have.
openFolder.subscribe(() => {
  chosen.value = keptAs.value = null;
});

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
  if (pausedAt.value) chosen.value = nameOf(parsePlace(pausedAt.value).file);
});
effect(() => {
  if (wantedSource.value) chosen.value = nameOf(wantedSource.value.file);
});

/** An edited file's problems are its draft's, since lines from the last run may have moved. */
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
  const found = [
    ...edited.flatMap((name) => draftProblems.value.get(name) ?? []),
    ...[...problems.value, ...faults].filter(({ file }) => !edited.includes(file ?? "")),
  ];
  return [...new Map(found.map((problem) => [JSON.stringify(problem), problem])).values()];
});

async function run(): Promise<void> {
  keptAs.value = null;
  const edited = sheets.value.filter(({ standing }) => standing === "edited");
  const conflict = sheets.value.find(({ standing }) => standing === "conflict");
  if (conflict) {
    chosen.value = conflict.file.name;
    return;
  }
  for (const { file } of edited) await save(file.name, { replay: replay.value });
  if (edited.length === 0) await perform("restart", { replay: replay.value });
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
  if (file.readOnly) return t().readOnly;
  if (standing !== "saved") return t().notRunYet;
  if (problems.value.length > 0 && status.value !== "stopped") return shell().lastGoodRun;
  if (bench.value?.owner) return t().savedInClass;
  return bundled ? t().bundled(folder) : t().savedIn(folder);
}

export function CodeView() {
  const named = (name: string | null | undefined) =>
    sheets.value.find(({ file }) => file.name === name);
  const sheet = named(chosen.value) ?? named(bench.value?.firmwareFile) ?? sheets.value[0];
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
        <Tabs
          label={t().files}
          tabs={tabs}
          current={name}
          onChange={(id) => {
            chosen.value = id;
          }}
        />
        <div class="run-controls">
          <label title={t().replayHint}>
            <input
              type="checkbox"
              checked={replay.value}
              onChange={() => {
                replay.value = !replay.value;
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
