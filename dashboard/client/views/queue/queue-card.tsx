import { signal } from "@preact/signals";
import type { Journey, Ring, Slot } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatNumber, formatTimestamp } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { firmwareLanguage } from "../../state/firmware-language.js";
import { viewed } from "../../state/side.js";
import { getOwn, isWaitingToStart } from "../../state/store.js";
import { inside } from "../../state/topics.js";
import { Card } from "../../ui/card.js";
import { Notice } from "../../ui/notice.js";
import { Segmented } from "../../ui/segmented.js";
import { type Column, Table } from "../../ui/table.js";
import { EventName } from "../markers.js";
import { followJourney } from "../timeline/selection.js";
import { RingDrawing } from "./ring.js";
import { t } from "./words.js";

/** As many as fit beside the ring. */
const ROWS = 8;
/** A loss stands out for this much simulated time, so also while the run is paused on it. */
const RECENT_MS = 500;
const COUNTS = ["posted", "taken", "coalesced", "peakDepth"] as const;

const selected = signal<string | null>(null);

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

function DropsAndMerges({ losses }: { losses: Journey[] }) {
  const recentFromMs = (viewed.peek()?.atMs ?? 0) - RECENT_MS;
  return (
    <section class="drops-and-merges" aria-label={t().dropsAndMerges}>
      <h3 class="subhead">{t().dropsAndMerges}</h3>
      {losses.length === 0 && <p class="caption-text">{t().noDropsOrMerges}</p>}
      <ol>
        {losses.toReversed().map(({ id, type, data, text, fate, fateMs }, index) => (
          <li key={index} class={fateMs > recentFromMs ? "recent" : undefined}>
            <button type="button" title={common().seeInTimeline} onClick={() => followJourney(id)}>
              <EventName type={type} data={data} text={text} />{" "}
              <span class={`fate ${fate}`}>{common().fates[fate]}</span>{" "}
              <span class="link">{formatTimestamp(fateMs)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Counts({ queue }: { queue: string }) {
  const counts = getOwn(viewed.value?.queues, queue);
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

/** One queue from the inside: its ring, what waits in it, and what it dropped or merged. */
export function QueueCard() {
  if (isWaitingToStart.value) return <Notice tone="info">{common().notStarted}</Notice>;
  if (!inside.value) return null;
  const rings = Object.entries(inside.value.queues);
  const [name, ring] = rings.find(([each]) => each === selected.value) ?? rings[0] ?? [];
  if (name === undefined || !ring)
    return <Notice tone="info">{t().noQueue[firmwareLanguage.value]}</Notice>;
  // Only the first slots in use are sent, so a deep queue's depth comes from the state.
  const sent = ring.slots.length;
  const depth =
    sent <= ROWS ? sent : Math.max(sent, getOwn(viewed.peek()?.queues, name)?.depth ?? 0);
  return (
    <Card
      title={t().queue(label().queue(name))}
      class="compact queue-card"
      aside={<Counts queue={name} />}
    >
      {rings.length > 1 && (
        <Segmented
          label={t().which}
          options={rings.map(([value]) => ({ value, label: label().queue(value) }))}
          value={name}
          onChange={(value) => {
            selected.value = value;
          }}
        />
      )}
      <div class="queue-parts">
        <RingDrawing ring={ring} depth={depth} />
        <Waiting ring={ring} depth={depth} />
        <DropsAndMerges losses={ring.losses} />
      </div>
    </Card>
  );
}
