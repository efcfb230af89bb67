import type {
  Flow,
  FlowQueue,
  WaitingFlowEvent,
} from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { firmwareLanguage } from "../../state/firmware-language.js";
import { phasesInOrder } from "../phase-order.js";
import { EventCard, Rank, Tag } from "./event-card.js";
import { inMs, soFar } from "./names.js";
import { t } from "./words.js";

/** As many as fit under a projector's page header. */
const ROWS = 8;
const IN_A_LANE = 3;

function Waiting({ event, flow }: { event: WaitingFlowEvent; flow: Flow }) {
  const { overtakes, overtaken, merged, arrivesMs } = event;
  return (
    <EventCard event={event} flow={flow}>
      {merged > 0 && <Tag tone="warning">{t().merged(merged + 1)}</Tag>}
      {overtakes > 0 && <Tag tone="warning">↑ {t().overtakes(overtakes)}</Tag>}
      {overtaken > 0 && <Tag tone="danger">{t().overtaken(overtaken)}</Tag>}
      <Rank event={event} />
      <span>{t().waits(soFar(flow.atMs - arrivesMs))}</span>
    </EventCard>
  );
}

function rulesOf({
  discipline,
  sortedBy,
  agingMs,
  maxUrgentInARow,
  urgentInARow,
}: FlowQueue): string {
  const order =
    discipline === "unknown" || (discipline === "fifo" && sortedBy === "urgency")
      ? discipline
      : sortedBy;
  return [
    t().order[order],
    agingMs > 0 && t().aging(inMs(agingMs)),
    maxUrgentInARow > 0 && t().inARow(urgentInARow, maxUrgentInARow),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** One queue as a column, next out at the top, with its free places. */
function Column({ queue, flow, rows }: { queue: FlowQueue; flow: Flow; rows: number }) {
  const { name, capacity, waiting, last } = queue;
  const fits = waiting.total <= rows;
  const first = waiting.list.slice(0, fits ? rows : rows - 2);
  const free = fits ? Math.max(0, Math.min(capacity, rows) - first.length) : 0;
  const title = flow.queues.length > 1 ? `${t().queue}: ${label().queue(name)}` : t().queue;
  if (capacity === 0) {
    return (
      <section aria-label={title}>
        <h3>{title}</h3>
        <p class="flow-hint flow-none">{t().handsOver}</p>
        {last && <EventCard event={last} flow={flow} />}
      </section>
    );
  }
  return (
    <section aria-label={title}>
      <h3>
        {title} <b>{t().depth(waiting.total, capacity)}</b>{" "}
        {waiting.total >= capacity && <Tag tone="danger">{t().full}</Tag>}{" "}
        <small>{rulesOf(queue)}</small>
      </h3>
      <ol class="flow-places">
        {first.map((event, index) => (
          <li key={event.key} data-place={index + 1}>
            <Waiting event={event} flow={flow} />
          </li>
        ))}
        {Array.from({ length: free }, (_, index) => (
          <li
            key={`free ${index}`}
            class="free"
            data-place={first.length + index + 1}
            aria-hidden="true"
          />
        ))}
        {!fits && last && (
          <>
            <li class="flow-hint" data-place="⋮">
              {common().more(waiting.total - first.length - 1)}
            </li>
            <li key={last.key} data-place={formatNumber(waiting.total)}>
              <Waiting event={last} flow={flow} />
            </li>
          </>
        )}
      </ol>
    </section>
  );
}

/** A row for each phase and each queue, next out on the left. */
function Lanes({ flow }: { flow: Flow }) {
  const phases = flow.phase === null ? [] : phasesInOrder(flow.phases);
  const names = [...new Set([...phases, ...flow.queues.map(({ name }) => name)])];
  const title = phases.length > 0 ? t().phases : t().queues;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ol class="flow-lanes">
        {names.map((name) => {
          const waiting = flow.queues.find((queue) => queue.name === name)?.waiting;
          const first = waiting?.list.slice(0, IN_A_LANE) ?? [];
          const classes = [waiting && "has-queue", phases.includes(name) && "phase"];
          return (
            <li
              key={name}
              class={classes.filter(Boolean).join(" ")}
              aria-current={name === flow.phase && "step"}
            >
              <b>{label().queue(name)}</b>
              {waiting && (
                <div class="lane">
                  {first.map((event) => (
                    <EventCard key={event.key} event={event} flow={flow} />
                  ))}
                  {waiting.total > first.length && (
                    <span>+{formatNumber(waiting.total - first.length)}</span>
                  )}
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function NoQueue({ text }: { text: string }) {
  return (
    <section aria-label={t().queue}>
      <h3>{t().queue}</h3>
      <p class="flow-hint flow-none">{text}</p>
    </section>
  );
}

function Content({ flow }: { flow: Flow }) {
  const { queues, events, phase } = flow;
  const isDirect = events.rows.length > 0 && events.rows.every(({ queue }) => queue === null);
  if (phase !== null || queues.length > 2) return <Lanes flow={flow} />;
  if (isDirect && queues.every(({ last }) => !last)) return <NoQueue text={t().direct} />;
  if (queues.length === 0)
    return <NoQueue text={flow.atMs > 0 ? t().noEvents[firmwareLanguage.value] : t().notStarted} />;
  const rowsOf = ({ capacity }: FlowQueue): number => Math.min(capacity, ROWS / queues.length);
  return queues.map((queue) => (
    <Column key={queue.name} queue={queue} flow={flow} rows={rowsOf(queue)} />
  ));
}

/** What waits, in the order in which it would leave. */
export function Queues({ flow }: { flow: Flow }) {
  return (
    <div class="flow-stage flow-queues">
      <Content flow={flow} />
    </div>
  );
}
