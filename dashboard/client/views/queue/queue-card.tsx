import { signal } from "@preact/signals";
import type { Journey, Ring, Slot } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatMoment, formatNumber } from "../../i18n/format.js";
import { common } from "../../i18n/words.js";
import { viewed } from "../../state/side.js";
import { entry } from "../../state/store.js";
import { inside } from "../../state/topics.js";
import { Card } from "../../ui/card.js";
import { Notice } from "../../ui/notice.js";
import { Segmented } from "../../ui/segmented.js";
import { type Column, Table } from "../../ui/table.js";
import { EventName } from "../marks.js";
import { followJourney } from "../timeline/selection.js";
import { RingDrawing } from "./ring.js";
import { t } from "./words.js";

/** As many as stand beside the ring. */
const ROWS = 8;
/** A loss stands out for this much simulated time, so also while the run is paused on it. */
const FRESH_MS = 500;
const COUNTS = ["posted", "taken", "coalesced", "peakDepth"] as const;

const chosen = signal<string | null>(null);

function Waiting({ ring, depth }: { ring: Ring; depth: number }) {
  const columns: Column<Slot>[] = [
    { title: common().slot, cell: ({ slot }) => slot },
    {
      title: common().event,
      cell: ({ type, data, text }) => <EventName type={type} data={data} text={text} />,
    },
    { title: common().waited, cell: ({ waitedMs }) => formatDuration(waitedMs), numeric: true },
  ];
  const rows = ring.leaving.slice(0, depth > ROWS ? ROWS - 1 : ROWS);
  const title = ring.discipline === "unknown" ? t().waitingByAge : t().waiting;
  return (
    <section class="waiting">
      <h3 class="subhead">{title}</h3>
      {rows.length > 0 ? (
        <Table label={title} columns={columns} rows={rows} />
      ) : (
        <p class="caption-text">{ring.capacity > 0 ? t().empty : t().handsOver}</p>
      )}
      {depth > rows.length && <p class="caption-text">{common().more(depth - rows.length)}</p>}
    </section>
  );
}

function TurnedAway({ losses }: { losses: Journey[] }) {
  const freshFromMs = (viewed.peek()?.atMs ?? 0) - FRESH_MS;
  return (
    <section class="turned-away" aria-label={t().turnedAway}>
      <h3 class="subhead">{t().turnedAway}</h3>
      {losses.length === 0 && <p class="caption-text">{t().noneTurnedAway}</p>}
      <ol>
        {losses.toReversed().map(({ id, type, data, text, fate, fateMs }, index) => (
          <li key={index} class={fateMs > freshFromMs ? "fresh" : undefined}>
            <button type="button" title={common().seeInTimeline} onClick={() => followJourney(id)}>
              <EventName type={type} data={data} text={text} />{" "}
              <span class={`fate ${fate}`}>{common().fates[fate]}</span>{" "}
              <span class="link">{formatMoment(fateMs)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Counts({ queue }: { queue: string }) {
  const counts = entry(viewed.value?.queues, queue);
  return (
    <p class="counts caption-text">
      {COUNTS.map((name) => (
        <span key={name}>
          <b>{formatNumber(counts?.[name])}</b> {t().counts[name]}
        </span>
      ))}
    </p>
  );
}

/** One queue from the inside: its ring, what waits in it, and what it turned away. */
export function QueueCard() {
  if (!inside.value) return null;
  const rings = Object.entries(inside.value.queues);
  const [name, ring] = rings.find(([each]) => each === chosen.value) ?? rings[0] ?? [];
  if (name === undefined || !ring) return <Notice tone="info">{t().noQueue}</Notice>;
  // Only the first slots in use are sent, so a deep queue's depth comes from the state.
  const sent = ring.slots.length;
  const depth =
    sent <= ROWS ? sent : Math.max(sent, entry(viewed.peek()?.queues, name)?.depth ?? 0);
  return (
    <Card title={t().queue(name)} class="compact queue-card" aside={<Counts queue={name} />}>
      {rings.length > 1 && (
        <Segmented
          label={t().which}
          options={rings.map(([value]) => ({ value, label: value }))}
          value={name}
          onChange={(value) => {
            chosen.value = value;
          }}
        />
      )}
      <div class="queue-parts">
        <RingDrawing ring={ring} depth={depth} />
        <Waiting ring={ring} depth={depth} />
        <TurnedAway losses={ring.losses} />
      </div>
    </Card>
  );
}
