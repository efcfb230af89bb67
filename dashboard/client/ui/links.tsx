import { formatMoment } from "../i18n/format.js";
import { showMoment, showSource } from "./navigation.js";

/** A place such as "main.ts:41", which opens in the editor. */
export function SourceLink({ where }: { where: string }) {
  return (
    <button type="button" class="link" onClick={() => showSource(where)}>
      <code>{where}</code>
    </button>
  );
}

/** A moment of the run, which opens in the timeline. */
export function MomentLink({ atMs }: { atMs: number }) {
  return (
    <button type="button" class="link" onClick={() => showMoment(atMs)}>
      {formatMoment(atMs)}
    </button>
  );
}
