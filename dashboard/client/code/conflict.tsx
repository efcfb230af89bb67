import { useSignal } from "@preact/signals";
import { showSource } from "../navigation.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { Editor } from "./editor.js";
import { discard, type Sheet } from "./edits.js";
import { t } from "./words.js";

function firstDifference(mine: string, theirs: string): number {
  const [a = [], b = []] = [mine, theirs].map((text) => text.split(/\r?\n/));
  return a.findIndex((line, index) => line !== b[index]) + 1 || a.length;
}

/** A file changed on disk under an edit. Neither side is dropped until the student chooses. */
export function Conflict({
  sheet: { file, text },
  onKeepMine,
}: {
  sheet: Sheet;
  onKeepMine(): void;
}) {
  const comparedAt = useSignal<{ line: number } | null>(null);
  const compare = (): void => {
    comparedAt.value = comparedAt.value ? null : { line: firstDifference(text, file.text) };
    if (comparedAt.value) showSource(`${file.name}:${comparedAt.value.line}`);
  };
  const actions = (
    <>
      <Button aria-pressed={comparedAt.value !== null} onClick={compare}>
        {t().compare}
      </Button>
      <Button onClick={onKeepMine}>{t().keepMine}</Button>
      <Button onClick={() => discard(file.name)}>{t().takeTheirs}</Button>
    </>
  );
  return (
    <>
      <Notice tone="warning" actions={actions}>
        {t().conflict(file.name)}
      </Notice>
      {comparedAt.value && (
        <>
          <Editor
            id={`disk ${file.name}`}
            name={`${t().onDisk}: ${file.name}`}
            text={file.text}
            visit={comparedAt.value}
          />
          <p class="divider">
            ↑ {t().onDisk} · ↓ {t().mine}
          </p>
        </>
      )}
    </>
  );
}
