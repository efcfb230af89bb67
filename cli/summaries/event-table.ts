import type { EventRows } from "../../sim/engine/event-table.js";
import { WORDS } from "../../sim/exports/html/words.js";
import { decimal, language, phrase } from "../output/language.js";
import { table } from "../output/table.js";
import { oneLine } from "../output/terminal.js";

const LONGEST_NAME = 40;

const time = (ms: number | null): string => (ms === null ? "-" : decimal(Number(ms.toFixed(3))));

/** The lines that `run --events` adds. */
export function eventTable({ rows, total }: EventRows): string[] {
  if (total === 0) return [phrase("summary.noEvents")];
  const { eventTableHeadings, outcomes } = WORDS[language()];
  const cells = rows.map(({ type, data, text, arrivesMs, startsMs, waitMs, endsMs, outcome }) => [
    oneLine(`${type} ${text ?? data ?? ""}`.trim(), LONGEST_NAME),
    ...[arrivesMs, startsMs, waitMs, endsMs].map(time),
    outcomes[outcome],
  ]);
  const more =
    total > rows.length ? [phrase("summary.moreEvents", { count: total - rows.length })] : [];
  return [...table([eventTableHeadings, ...cells]), ...more];
}
