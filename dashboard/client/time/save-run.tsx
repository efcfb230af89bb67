import { useSignal } from "@preact/signals";
import { tryRequest } from "../state/connection.js";
import { download, unusedName } from "../state/file-transfer.js";
import { files } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { RequestErrorNotice } from "../ui/problem.js";
import { t } from "./words.js";

export function SaveRun({ onClose }: { onClose(): void }) {
  const typed = useSignal(
    unusedName("run.yaml", files.peek()?.files.map(({ name }) => name) ?? []),
  );
  const saved = useSignal<string | null>(null);
  const name = (): string =>
    typed.value.trim().replace(/(\.ya?ml)?$/i, (ending) => ending || ".yaml");
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    saved.value = (await tryRequest("record", { name: name() })) ? name() : null;
  };
  const downloadRun = async (): Promise<void> => {
    const recorded = await tryRequest("record", {});
    if (recorded) download(name(), recorded.text);
  };
  // A site's folders mean nothing to the student.
  const folder = files.value?.work ? "" : `${files.value?.folder}/`;
  return (
    <Dialog title={t().saveTitle} class="narrow" onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <p class="muted">{t().saveAbout}</p>
        <div class="row">
          <input
            type="text"
            required
            autofocus
            aria-label={t().fileName}
            value={typed.value}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
          />
          <Button type="submit" kind="primary">
            {t().saveIt}
          </Button>
          <Button icon="download" onClick={downloadRun}>
            {t().download}
          </Button>
        </div>
        {saved.value && <Notice tone="ok">{t().savedAs(folder + saved.value)}</Notice>}
        <RequestErrorNotice />
      </form>
    </Dialog>
  );
}
