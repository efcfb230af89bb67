import { edit, editorFiles } from "../state/edits.js";
import { forgetTyped, lastTyped, type Typed } from "../state/last-typed.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { t } from "./words.js";

function ReplacedNotice({ typed: { name, text, wasSaved } }: { typed: Typed }) {
  const editorFile = editorFiles.value.find(({ file }) => file.name === name);
  if (editorFile?.text === text) return null;
  const copy = editorFiles.value.find(
    ({ file }) => /\.conflict-\d+\./.test(file.name) && file.text === text,
  );
  // A saved file that later changes on disk, with no conflict, was simply edited somewhere else.
  if (wasSaved && !copy && (editorFile?.saveState ?? "saved") === "saved") return null;
  const restore = <Button onClick={() => edit(name, text)}>{t().restoreMine}</Button>;
  return (
    <Notice tone="warning" actions={restore} onDismiss={() => forgetTyped(name)}>
      {t().replaced(name)} {copy && t().mineKeptAs(copy.file.name)}
    </Notice>
  );
}

/** Says so wherever the editor no longer shows what was typed on this page, and offers it back. */
export function ReplacedNotices() {
  return (
    <>
      {lastTyped.value.map((typed) => (
        <ReplacedNotice key={typed.name} typed={typed} />
      ))}
    </>
  );
}
