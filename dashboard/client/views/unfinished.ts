// Durations that include waits and routines that have not ended yet.
import type { EventReport } from "../../../sim/session/protocol/messages.js";
import { formatDuration } from "../i18n/format.js";
import { common } from "../i18n/words.js";

/** The wait so far of an event that is already later than the worst that was handled, or null. */
export function overdueMs({ waitingMs, latencyMs }: EventReport): number | null {
  return waitingMs !== null && waitingMs > (latencyMs.max ?? 0) ? waitingMs : null;
}

/** The longest of the times that have ended, unless one that goes on is longer already. */
export function formatLongest(endedMs: number | null, soFarMs: number | null): string {
  if (soFarMs === null || soFarMs <= (endedMs ?? 0)) return formatDuration(endedMs);
  return common().soFar(formatDuration(soFarMs));
}
