import { formatTimestamp } from "../i18n/format.js";
import { showInTimeline, showSource } from "./navigation.js";

/** A source location such as "main.ts:41", which opens in the editor. */
export function SourceLink({ where }: { where: string }) {
  return (
    <button type="button" class="link" onClick={() => showSource(where)}>
      <code>{where}</code>
    </button>
  );
}

/** A time in the run, which opens in the timeline. */
export function TimestampLink({ atMs }: { atMs: number }) {
  return (
    <button type="button" class="link" onClick={() => showInTimeline(atMs)}>
      {formatTimestamp(atMs)}
    </button>
  );
}
