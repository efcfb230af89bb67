import type { Flow, FlowEvent } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { waitOf } from "./caption.js";
import { describeOutcome, EventCard, Tag } from "./event-card.js";
import { inMs, nameOf } from "./names.js";
import { t } from "./words.js";

/** The row's width, and what a card takes besides its text, in characters of the view's font. */
const ROW_LENGTH = 118;
const CARD_LENGTH = 5;

const noteOf = (event: FlowEvent): string =>
  event.queue === null ? t().nested : t().waited(inMs(waitOf(event)));

function warningOf({ outcome, overrun }: FlowEvent): string {
  if (outcome === "interrupted") return describeOutcome(outcome);
  return overrun ? t().overrun : "";
}

/** The latest events that fit in one row. */
function fitting({ list, total }: Flow["finished"]): FlowEvent[] {
  let left = ROW_LENGTH;
  const fits = (event: FlowEvent): boolean => {
    const notes = noteOf(event).length + warningOf(event).length;
    left -= Math.max(nameOf(event).length + 2, 0.85 * notes) + CARD_LENGTH + String(total).length;
    return left >= 0;
  };
  return list.slice(-Math.max(1, list.toReversed().filter(fits).length));
}

/** The order in which handlers ended, which is what most exercises ask for. */
export function Finished({ flow }: { flow: Flow }) {
  const latest = fitting(flow.finished);
  const first = flow.finished.total - latest.length + 1;
  const title = latest.some(({ outcome }) => outcome === "taken") ? t().taken : t().finished;
  return (
    <section class="flow-finished" aria-label={title}>
      {latest.length > 0 && <h3>{title}</h3>}
      <ol>
        {latest.map((event, index) => (
          <li key={event.key} data-place={formatNumber(first + index)}>
            <EventCard event={event} flow={flow}>
              {noteOf(event)}
              {warningOf(event) && (
                <Tag tone={event.outcome === "interrupted" ? "danger" : "warning"}>
                  {warningOf(event)}
                </Tag>
              )}
            </EventCard>
          </li>
        ))}
      </ol>
    </section>
  );
}
