import { edit, editorFiles } from "../state/edits.js";
import { forgetTyped, lastTyped, type Typed } from "../state/last-typed.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { t } from "./words.js";

/** Whether `now` is `typed`, perhaps with more text put in. Nothing is lost then. */
function keepsAllOf(typed: string, now = ""): boolean {
  let found = 0;
  for (let at = 0; at < now.length; at++) if (now[at] === typed[found]) found++;
  return found === typed.length;
}

function ReplacedNotice({ typed: { name, text, wasSaved } }: { typed: Typed }) {
  const editorFile = editorFiles.value.find(({ file }) => file.name === name);
  if (keepsAllOf(text, editorFile?.text)) return null;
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
