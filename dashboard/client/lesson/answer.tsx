import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { valueAt } from "../../../sim/engine/expectations.js";
import { fillAnswer, WAITS } from "../../../sim/scenario/answer-text.js";
import type { EventRow } from "../../../sim/session/protocol/messages.js";
import { formatNumber } from "../i18n/format.js";
import { tryRequest } from "../state/connection.js";
import { viewed, viewedSide } from "../state/side.js";
import { t } from "./words.js";

const LATEST_STEP = 2 ** 31 - 1;
const MOST_WAITS = 8;

const shown = (value: unknown): string =>
  typeof value === "number" ? formatNumber(value, 3) : String(value ?? "–");

/** The figures that the lab's question asks for, as this run gave them. */
export function Answer({ text }: { text: string }) {
  const rows = useSignal<EventRow[]>([]);
  const [snapshot, side] = [viewed.value, viewedSide.value];
  useEffect(() => {
    if (!text.includes(WAITS)) return;
    tryRequest("flow", { step: LATEST_STEP, side }).then((flow) => {
      rows.value = flow?.events.rows ?? [];
    });
  }, [text, side]);
  if (!snapshot) return null;

  const figure = (path: string): string => {
    if (!path.startsWith(WAITS)) {
      return shown(valueAt({ ...snapshot, version: 1, durationMs: snapshot.atMs }, path));
    }
    const waits = rows.value
      .filter(({ type, waitMs }) => WAITS + type === path && waitMs !== null)
      .map(({ waitMs }) => shown(waitMs));
    const latest = waits.slice(-MOST_WAITS);
    return (waits.length > latest.length ? ["…", ...latest] : latest).join("; ") || "–";
  };
  return (
    <span class="lesson-answer" role="status">
      <b>{t().result}</b> {fillAnswer(text, figure)}
    </span>
  );
}
