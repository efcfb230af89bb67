import { formatNumber } from "../../i18n/format.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { TimestampLink } from "../../ui/links.js";
import { Notice } from "../../ui/notice.js";
import { t } from "./words.js";

const frames = deepComputed(() => viewed.value?.frames ?? null);
const notRespondingMs = deepComputed(() => viewed.value?.notRespondingMs ?? null);

/** For a loop that draws frames: how many it missed, and the latest "not responding". */
export function FrameStatus() {
  const { drawn = 0, missed = 0, notResponding = 0 } = frames.value ?? {};
  const atMs = notRespondingMs.value;
  return (
    <>
      {drawn + missed > 0 && (
        <p class="frame-status">
          <span class="muted">{t().frames}</span> <b>{formatNumber(drawn)}</b> {t().drawn} ·{" "}
          <b class={missed > 0 ? "bad" : undefined}>{formatNumber(missed)}</b> {t().missed}
        </p>
      )}
      {atMs !== null && (
        <Notice tone="danger" actions={<TimestampLink atMs={atMs} />}>
          <b>{t().notResponding}:</b> {t().unanswered(notResponding)}
        </Notice>
      )}
    </>
  );
}
