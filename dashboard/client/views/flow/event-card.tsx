import type { ComponentChildren } from "preact";
import type { Flow, FlowEvent, Outcome } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { eventMarker, eventTypes, type Marker, SHAPES, Swatch } from "../markers.js";
import { dataOf, inMs, nameOf } from "./names.js";
import { t } from "./words.js";

const NO_MARKER: Marker = { draw: "points", colour: "--text-muted", shape: SHAPES.circle };

export const describeOutcome = (outcome: Outcome | "scheduled"): string =>
  ({ ...common().fates, ...t().outcomes })[outcome];

export function Tag({ tone = "", children }: { tone?: string; children: ComponentChildren }) {
  return <span class={`flow-tag ${tone}`}>{children}</span>;
}

/** What decides its place in the queue: its priority with what aging adds, or its delivery time. */
export function Rank({ event: { priority, aged, when } }: { event: FlowEvent }) {
  if (when !== null) return <Tag>{when === "front" ? t().front : t().when(inMs(when))}</Tag>;
  if (priority === null) return null;
  return (
    <Tag tone={aged > 0 ? "ok" : ""}>
      {t().priority} {formatNumber(priority)}
      {aged > 0 && ` → ${formatNumber(priority + aged)}`}
    </Tag>
  );
}

interface Props {
  event: FlowEvent;
  flow: Flow;
  /** Tags and figures, after its name. */
  children?: ComponentChildren;
}

/** One event, wherever it is. The one that the last step moved stands out. */
export function EventCard({ event, flow: { change }, children }: Props) {
  // A type gets its marker with its first post, which for a scheduled event is still to come.
  const marker = eventTypes.value.includes(event.type) ? eventMarker(event.type) : NO_MARKER;
  const moved = change && "event" in change ? [change.event] : [];
  if (change?.kind === "posted" && change.displaced) moved.push(change.displaced);
  return (
    <div
      class={`flow-event ${event.outcome}`}
      style={{ "--colour": `var(${marker.colour})` }}
      aria-current={moved.some(({ key }) => key === event.key)}
      data-key={event.key}
      data-from={event.producer}
    >
      <span class="flow-name" title={nameOf(event)}>
        <Swatch marker={marker} />
        <bdi>{label().event(event.type)}</bdi>
        <bdi class="flow-data">{dataOf(event)}</bdi>
      </span>
      {children && <span class="flow-notes">{children}</span>}
    </div>
  );
}
