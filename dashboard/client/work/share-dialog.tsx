import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Results } from "../../../sim/session/protocol/messages.js";
import { tryRequest } from "../state/connection.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { RequestErrorNotice } from "../ui/problem.js";
import { linkTo } from "./shared-link.js";
import { closeDialog, notRun } from "./state.js";
import { t } from "./words.js";

/** The length of a whole message in the strictest of the common chat programs. */
const CHAT_LENGTH = 2000;

export function ShareDialog({ lab }: { lab: string }) {
  const shared = useSignal<Results["share"] | undefined>(undefined);
  useEffect(() => {
    tryRequest("share", {}).then((result) => {
      shared.value = result;
    });
  }, []);
  return (
    <Dialog title={t().shareTitle} class="narrow work-dialog" onClose={closeDialog}>
      <div class="stack">
        <p>{t().shareAbout}</p>
        <RequestErrorNotice />
        {shared.value && <Link url={linkTo(lab, shared.value.fragment)} />}
        {shared.value?.hasRun === false && <Notice tone="warning">{t().sharesNoRun}</Notice>}
        {notRun.value.length > 0 && <Notice tone="warning">{t().sharesNoDraft}</Notice>}
      </div>
    </Dialog>
  );
}

function Link({ url }: { url: string }) {
  const copied = useSignal<boolean | null>(null);
  const copy = async (): Promise<void> => {
    copied.value = await navigator.clipboard.writeText(url).then(
      () => true,
      () => false,
    );
  };
  return (
    <>
      <div class="row">
        <input
          type="text"
          readOnly
          aria-label={t().link}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button kind="primary" icon="link" onClick={copy}>
          {t().copy}
        </Button>
      </div>
      {copied.value === true && <Notice tone="ok">{t().copied}</Notice>}
      {copied.value === false && <Notice tone="warning">{t().notCopied}</Notice>}
      {url.length > CHAT_LENGTH && <p class="muted">{t().longLink(url.length)}</p>}
    </>
  );
}
