import type { Flow } from "../../../../sim/session/protocol/messages.js";
import { Tag } from "./event-card.js";
import { inMs } from "./names.js";
import { UpcomingList } from "./upcoming-list.js";
import { t } from "./words.js";

const MOST_SHOWN = 2;

/** The work that goes on off the CPU. A job is no event: firmware may post one when it ends. */
export function WorkerJobs({ flow: { jobs, change, atMs } }: { flow: Flow }) {
  return (
    <UpcomingList title={t().worker} items={jobs} most={MOST_SHOWN}>
      {({ number, startsMs, ms, givenBy, isFinished }) => (
        <li key={number}>
          <div
            class="flow-event flow-job"
            aria-current={change?.kind === "job" && change.job.number === number}
            data-key={`job ${number}`}
            data-from={givenBy ?? undefined}
          >
            <span class="flow-name">{t().job(number)}</span>
            <span class="flow-notes">
              {isFinished ? (
                <Tag tone="ok">{t().jobFinished}</Tag>
              ) : (
                t().jobEnds(inMs(startsMs + ms))
              )}
            </span>
            <progress value={isFinished ? 1 : (atMs - startsMs) / ms || 0} aria-hidden="true" />
          </div>
        </li>
      )}
    </UpcomingList>
  );
}
