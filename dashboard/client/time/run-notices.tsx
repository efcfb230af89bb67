// What the student must know about the inputs of the current run.
import { computed } from "@preact/signals";
import { formatTimestamp } from "../i18n/format.js";
import { tryRequest } from "../state/connection.js";
import { bench, nowMs, state, status } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { t } from "./words.js";

const inputsAhead = computed(() => state.value?.playback.inputsAhead ?? 0);
const hasEnded = computed(
  () => nowMs.value >= (bench.value?.savedRun?.endMs ?? Number.POSITIVE_INFINITY),
);

/** Only while paused, or the page would jump as the last of those inputs happened. */
export function ReplayNotice() {
  if (status.value !== "paused" || inputsAhead.value === 0) return null;
  const forget = () => tryRequest("rewind", { toMs: nowMs.peek() });
  return (
    <Notice tone="info" actions={<Button onClick={forget}>{t().forget(inputsAhead.value)}</Button>}>
      {t().willReplay(inputsAhead.value)}
    </Notice>
  );
}

export function SavedRunNotice() {
  const savedRun = bench.value?.savedRun;
  if (!savedRun) return null;
  const { endMs, firmware } = savedRun;
  return (
    <Notice tone={firmware === "same" ? "info" : "warning"}>
      {firmware !== "same" && `${t().recordedWith[firmware]} `}
      {(hasEnded.value ? t().endedAt : t().endsAt)(formatTimestamp(endMs))}
    </Notice>
  );
}
