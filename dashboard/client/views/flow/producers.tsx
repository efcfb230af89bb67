import type { Flow } from "../../../../sim/session/protocol/messages.js";
import { EventCard, Tag } from "./event-card.js";
import { describeProducer, inMs } from "./names.js";
import { UpcomingList } from "./upcoming-list.js";
import { t } from "./words.js";
import { WorkerJobs } from "./worker-jobs.js";

const MOST_SCHEDULED = 3;

/** Who posts events, and the events and jobs that are still to come. */
export function Producers({ flow }: { flow: Flow }) {
  const { change, scheduled, producers, queues } = flow;
  const posts =
    change?.kind === "posted" || change?.kind === "scheduled" || change?.kind === "called";
  const posting = posts || (change?.kind === "lost" && change.event.outcome === "rejected");
  const isLoop = queues.some(({ sortedBy }) => sortedBy !== "urgency");
  const isBrief = isLoop || producers.length > 4;
  return (
    <div class="flow-stage flow-producers">
      <section aria-label={t().producers}>
        <h3>{t().producers}</h3>
        {producers.length === 0 && <p class="flow-hint flow-none">{t().noProducers}</p>}
        <ul class={isBrief ? "brief" : undefined}>
          {producers.map(({ name, posts, disabled }) => {
            const { name: shown, kind } = describeProducer(name);
            return (
              <li
                key={name}
                class="flow-producer"
                data-key={name}
                aria-current={posting && change.event.producer === name}
              >
                <b>{shown}</b> {disabled && <Tag tone="warning">{t().held}</Tag>}
                {posts > 0 && !isBrief && (
                  <small>{[kind, t().posts(posts)].filter(Boolean).join(" · ")}</small>
                )}
              </li>
            );
          })}
        </ul>
      </section>
      <UpcomingList title={t().scheduled} items={scheduled} most={MOST_SCHEDULED}>
        {(event) => (
          <li key={event.key}>
            <EventCard event={event} flow={flow}>
              <Tag>{t().when(inMs(event.arrivesMs))}</Tag>
            </EventCard>
          </li>
        )}
      </UpcomingList>
      <WorkerJobs flow={flow} />
    </div>
  );
}
