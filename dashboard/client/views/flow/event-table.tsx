import type { EventRow, Flow } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { tryRequest } from "../../state/connection.js";
import { viewedSide } from "../../state/side.js";
import { Card } from "../../ui/card.js";
import { showInTimeline } from "../../ui/navigation.js";
import { type Column, Table } from "../../ui/table.js";
import { eventMarker, Swatch } from "../markers.js";
import { showTrail } from "../timeline/selection.js";
import { describeOutcome } from "./event-card.js";
import { nameOf } from "./names.js";
import { t } from "./words.js";

/** An event that still waits has no trail, so the timeline opens on its arrival. */
async function showRow({ id, arrivesMs }: EventRow): Promise<void> {
  const trail = await tryRequest("follow", { journey: id, side: viewedSide.value });
  if (trail) showTrail(trail);
  else if (trail === null) showInTimeline(arrivesMs);
}

/** The newest events up to the step that is shown. */
export function EventTable({ flow: { events, queues } }: { flow: Flow }) {
  const { rows, total } = events;
  const { arrives, starts, waits, ends, outcome } = t().columns;
  const time = (title: string, of: (row: EventRow) => number | null): Column<EventRow> => ({
    title,
    cell: (row) => formatNumber(of(row), 3),
    numeric: true,
  });
  const queue: Column<EventRow> = {
    title: t().queue,
    cell: (row) => (row.queue === null ? "–" : label().queue(row.queue)),
  };
  const columns: Column<EventRow>[] = [
    {
      title: common().event,
      cell: (row) => (
        <button
          type="button"
          class="link"
          title={common().seeInTimeline}
          onClick={() => showRow(row)}
        >
          <span class="event-name">
            <Swatch marker={eventMarker(row.type)} />
            <bdi title={nameOf(row)}>{nameOf(row)}</bdi>
          </span>
        </button>
      ),
    },
    ...(queues.length > 1 ? [queue] : []),
    time(arrives, (row) => row.arrivesMs),
    time(starts, (row) => row.startsMs),
    time(waits, (row) => row.waitMs),
    time(ends, (row) => row.endsMs),
    {
      title: outcome,
      cell: (row) => <span class={`outcome ${row.outcome}`}>{describeOutcome(row.outcome)}</span>,
    },
  ];
  return (
    <Card
      title={t().table}
      class="flow-table"
      aside={
        total > rows.length && (
          <span class="caption-text">{t().newestRows(rows.length, total)}</span>
        )
      }
    >
      {rows.length > 0 ? (
        <Table label={t().table} columns={columns} rows={rows} />
      ) : (
        <p class="caption-text">{t().noRows}</p>
      )}
    </Card>
  );
}
