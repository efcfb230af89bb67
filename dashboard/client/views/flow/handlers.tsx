import type { Flow, FlowEvent } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { sourceOf } from "../../i18n/line-source.js";
import { describeOutcome, EventCard, Rank, Tag } from "./event-card.js";
import { soFar } from "./names.js";
import { t } from "./words.js";

const MOST_NESTED = 3;
const MOST_CALLS = 4;
const MOST_LOST = 4;

/** The first of `events`, with the others inside it, as a direct call is inside its caller. */
function Nested({ events: [event, ...inner], flow }: { events: FlowEvent[]; flow: Flow }) {
  if (!event) return null;
  const { queue, outcome, startsMs } = event;
  return (
    <div class="flow-frame">
      <EventCard key={event.key} event={event} flow={flow}>
        {queue === null ? <Tag tone="warning">{t().nested}</Tag> : <Rank event={event} />}
        <span>
          {outcome === "taken"
            ? describeOutcome(outcome)
            : t().runs(soFar(flow.atMs - (startsMs ?? 0)))}
        </span>
      </EventCard>
      <Nested events={inner} flow={flow} />
    </div>
  );
}

function Calls({ flow: { calls } }: { flow: Flow }) {
  const innermost = calls.list.slice(-MOST_CALLS).reverse();
  return (
    <section aria-label={t().stack}>
      <h3>{t().stack}</h3>
      <ol class="flow-calls">
        {innermost.map((name, index) => (
          <li key={calls.total - index}>
            <code>{name}</code>
          </li>
        ))}
      </ol>
      {calls.total === 0 && <p class="flow-hint">{t().empty}</p>}
      {calls.total > innermost.length && (
        <p class="flow-hint">{t().earlier(calls.total - innermost.length)}</p>
      )}
    </section>
  );
}

function Lost({ flow }: { flow: Flow }) {
  const { list, total } = flow.lost;
  const latest = list.slice(-MOST_LOST);
  return (
    <section class="flow-lost" aria-label={t().lost}>
      <h3>
        {t().lost} <b>{formatNumber(total)}</b>{" "}
        {total > latest.length && <small>{t().earlier(total - latest.length)}</small>}
      </h3>
      <ol>
        {latest.map((event) => (
          <li key={event.key}>
            <EventCard event={event} flow={flow}>
              <Tag
                tone={
                  event.outcome === "coalesced" || event.outcome === "cancelled"
                    ? "warning"
                    : "danger"
                }
              >
                {describeOutcome(event.outcome)}
              </Tag>
            </EventCard>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Where an event goes from the queue: to its handler, or to those that get none. */
export function Handlers({ flow }: { flow: Flow }) {
  const { running, lost, phase, calls } = flow;
  const innermost = running.list.slice(-MOST_NESTED);
  const title = innermost[0]?.outcome === "taken" ? t().lastTaken : t().running;
  const isr = innermost[0]?.insideIsr;
  return (
    <div class="flow-stage flow-handlers">
      <section aria-label={title}>
        <h3>{title}</h3>
        {isr && <p class="flow-hint">{t().insideIsr(sourceOf(isr))}</p>}
        {running.total > innermost.length && (
          <p class="flow-hint">{t().earlier(running.total - innermost.length)}</p>
        )}
        {running.total === 0 && <p class="flow-hint flow-none">{t().idle}</p>}
        <Nested events={innermost} flow={flow} />
      </section>
      {(phase !== null || calls.total > 0) && <Calls flow={flow} />}
      {lost.total > 0 && <Lost flow={flow} />}
    </div>
  );
}
