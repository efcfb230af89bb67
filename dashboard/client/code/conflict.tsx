import { useSignal } from "@preact/signals";
import { discard, type EditorFile } from "../state/edits.js";
import { Button } from "../ui/button.js";
import { showSource } from "../ui/navigation.js";
import { Notice } from "../ui/notice.js";
import { requestOnWork, work } from "../work/state.js";
import { Editor } from "./editor.js";
import { t } from "./words.js";

function firstDifference(mine: string, theirs: string): number {
  const [a = [], b = []] = [mine, theirs].map((text) => text.split(/\r?\n/));
  return a.findIndex((line, index) => line !== b[index]) + 1 || a.length;
}

/** A site has no disk. */
function whatChanged(name: string): "disk" | "teacher" | "tab" {
  if (!work.value) return "disk";
  return work.value.outdated.includes(name) ? "teacher" : "tab";
}

/**
 * A file changed under an edit: on disk, on another page, or in a site's new version. Neither side
 * is dropped until the student chooses.
 */
export function Conflict({
  editorFile: { file, text, theirs },
  onKeepMine,
}: {
  editorFile: EditorFile;
  onKeepMine(): void;
}) {
  const comparedAt = useSignal<{ line: number } | null>(null);
  const other = theirs ?? file.text;
  const changedBy = theirs === undefined ? whatChanged(file.name) : "page";
  const words = t().conflicts[changedBy];
  const settle = (take: boolean): void => {
    if (changedBy === "teacher") void requestOnWork("updateStarter", { name: file.name, take });
    else if (take) void discard(file.name);
    else onKeepMine();
  };
  const compare = (): void => {
    comparedAt.value = comparedAt.value ? null : { line: firstDifference(text, other) };
    if (comparedAt.value) showSource(`${file.name}:${comparedAt.value.line}`);
  };
  const actions = (
    <>
      <Button aria-pressed={comparedAt.value !== null} onClick={compare}>
        {t().compare}
      </Button>
      <Button onClick={() => settle(false)}>{t().keepMine}</Button>
      <Button onClick={() => settle(true)}>{words.take}</Button>
    </>
  );
  return (
    <>
      <Notice tone="warning" actions={actions}>
        {words.notice(file.name)}
      </Notice>
      {comparedAt.value && (
        <>
          <Editor
            id={`disk ${file.name}`}
            name={`${words.label}: ${file.name}`}
            text={other}
            isCopy
            jumpTo={comparedAt.value}
          />
          <p class="divider">
            ↑ {words.label} · ↓ {t().mine}
          </p>
        </>
      )}
    </>
  );
}
