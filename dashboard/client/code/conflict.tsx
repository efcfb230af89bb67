import { useSignal } from "@preact/signals";
import { discard, type EditorFile } from "../state/edits.js";
import { Button } from "../ui/button.js";
import { showSource } from "../ui/navigation.js";
import { Notice } from "../ui/notice.js";
import { Editor } from "./editor.js";
import { t } from "./words.js";

function firstDifference(mine: string, theirs: string): number {
  const [a = [], b = []] = [mine, theirs].map((text) => text.split(/\r?\n/));
  return a.findIndex((line, index) => line !== b[index]) + 1 || a.length;
}

/**
 * A file changed under an edit, on disk or on another page. Neither side is dropped until the
 * student chooses.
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
  const words = t().conflicts[theirs === undefined ? "disk" : "page"];
  const compare = (): void => {
    comparedAt.value = comparedAt.value ? null : { line: firstDifference(text, other) };
    if (comparedAt.value) showSource(`${file.name}:${comparedAt.value.line}`);
  };
  const actions = (
    <>
      <Button aria-pressed={comparedAt.value !== null} onClick={compare}>
        {t().compare}
      </Button>
      <Button onClick={onKeepMine}>{t().keepMine}</Button>
      <Button onClick={() => discard(file.name)}>{words.take}</Button>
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
