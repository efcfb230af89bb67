import { useSignal } from "@preact/signals";
import type { TargetedSubmitEvent } from "preact";
import { tryRequest } from "../state/connection.js";
import { discard, type EditorFile, edit, editorFiles } from "../state/edits.js";
import { download } from "../state/file-transfer.js";
import { firmwareLanguage } from "../state/firmware-language.js";
import { bench } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Menu } from "../ui/menu.js";
import { showSource } from "../ui/navigation.js";
import { RequestErrorNotice } from "../ui/problem.js";
import { t } from "./words.js";

/** For a name that is typed with none. Nothing builds a .c file until its header is included. */
const EXTENSIONS = { typescript: "ts", c: "h", arduino: "h" };

function NewFile({ onClose }: { onClose(): void }) {
  const extension = EXTENSIONS[firmwareLanguage.value];
  const create = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("name")).trim();
    const name = typed.includes(".") ? typed : `${typed}.${extension}`;
    const exists = editorFiles.value.some(({ file }) => file.name === name);
    if (!exists && !(await tryRequest("draft", { name, text: "", base: null, seen: null }))) return;
    onClose();
    showSource(name);
  };
  return (
    <Dialog title={t().newFile} class="narrow" onClose={onClose}>
      <div class="stack">
        <form class="row" onSubmit={create}>
          <input
            type="text"
            name="name"
            required
            autofocus
            placeholder={`ring.${extension}`}
            aria-label={t().fileName}
          />
          <Button type="submit" kind="primary">
            {t().create}
          </Button>
        </form>
        {extension === "h" && (
          <p class="muted">
            {t().builtWithHeader(firmwareLanguage.value === "c" ? "ring.c" : "ring.cpp")}
          </p>
        )}
        <RequestErrorNotice />
      </div>
    </Dialog>
  );
}

/** Discarding and going back to the original are both edits that the editor can undo. */
export function FileMenu({ editorFile: { file, text, saveState } }: { editorFile: EditorFile }) {
  const naming = useSignal(false);
  const restore = async (): Promise<void> => {
    const original = await tryRequest("original", { name: file.name });
    if (original) edit(file.name, original.text);
  };
  const items = (
    <>
      <Button
        kind="quiet"
        icon="plus"
        onClick={() => {
          naming.value = true;
        }}
      >
        {t().newFile}
      </Button>
      <Button kind="quiet" icon="download" onClick={() => download(file.name, text)}>
        {t().download}
      </Button>
      <Button
        kind="quiet"
        icon="trash"
        disabled={saveState === "saved"}
        onClick={() => discard(file.name)}
      >
        {t().discard}
      </Button>
      <Button
        kind="quiet"
        icon="restart"
        disabled={!(bench.value?.lab || bench.value?.owner) || file.readOnly}
        onClick={restore}
      >
        {t().original}
      </Button>
    </>
  );
  return (
    <>
      <Menu icon="down" label={t().more} items={items} />
      {naming.value && (
        <NewFile
          onClose={() => {
            naming.value = false;
          }}
        />
      )}
    </>
  );
}
