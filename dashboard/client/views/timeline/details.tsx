import type { ComponentChildren } from "preact";
import type { Failure, Slice, Tick, Trail } from "../../../../sim/session/protocol/messages.js";
import { clippedFaultText } from "../../i18n/faults.js";
import {
  formatDuration,
  formatNumber,
  formatPwm,
  formatTimestamp,
  formatValue,
} from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { viewed } from "../../state/side.js";
import { catalogue, getOwn, rewind } from "../../state/store.js";
import { Button } from "../../ui/button.js";
import { SourceLink } from "../../ui/links.js";
import { Badge } from "../../ui/notice.js";
import { titleOf } from "../checks/failures.js";
import { sentenceOf } from "../checks/sentences.js";
import { describeValue, unitOf, valueNamed } from "../device-values.js";
import { EventName, type Marker, Swatch } from "../markers.js";
import { showPostMortem } from "../selected-reset.js";
import { timestampAtZoom } from "./axis.js";
import { arrivalMs, type LatencySegment, latencySegments } from "./latency-segments.js";
import { TICK_MARKERS } from "./paint-lanes.js";
import { oneLine } from "./paint-pieces.js";
import { type Item, selection, showTrail } from "./selection.js";
import { cycleMs, showRange } from "./viewport.js";
import { t } from "./words.js";

/** A length of time, also in cycles where those are few enough to count. */
export function withCycles(ms: number): string {
  const cycles = Math.round(ms / cycleMs.value);
  const countable = cycles > 0 && cycles < 10_000;
  return countable ? `${formatDuration(ms)} (${t().cycles(cycles)})` : formatDuration(ms);
}

export function describeItem(item: Item): string {
  const { name } = item;
  const text = (item.shape === "tick" && item.tick.text) || "";
  switch (item.kind) {
    case "pin":
    case "device": {
      const { floating, min, max } = item.level;
      if (floating) return `${name}: ${t().floating}`;
      return `${name}: ${min < max ? t().changing : max ? t().high : t().low}`;
    }
    case "value": {
      const { first, last, min, max, count } = item.piece;
      const value = valueNamed(name, item.device);
      const figures = new Set(
        (count > 1 ? [min, max] : [first, last]).map((each) => formatValue(each, unitOf(value))),
      );
      return `${describeValue(value)}: ${[...figures].join(count > 1 ? " … " : " → ")}`;
    }
    case "text":
      return `${label().device(name)}: ${oneLine(item.piece.text) || t().blank}`;
    case "pwm":
      return `${name}: ${formatPwm(item.piece)}`;
    case "depth":
      return t().waiting(label().queue(name), item.level.max);
    case "isr":
      return common().isr(name);
    case "handler":
      return common().handler(label().event(name));
    case "phase":
    case "call":
    case "request":
    case "lost":
      return t().items[item.kind](name);
    case "drop":
    case "merge":
      return t().items[item.kind](label().event(text));
    case "fault":
      return t().items.fault(clippedFaultText(text));
    case "mark":
      return t().items.mark(label().output(text));
    case "reset":
      return t().items.reset(getOwn<string>(common().causes, text) ?? text);
    case "frame":
      return getOwn<string>(t().frames, name) ?? name;
    case "hung":
      return t().hung;
    default:
      return t().items[item.kind];
  }
}

interface HeadingProps {
  atMs: number;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

function Heading({ atMs, actions, children }: HeadingProps) {
  return (
    <header>
      <h2>{children}</h2>
      {actions}
      <Button icon="rewind" onClick={() => rewind(atMs)}>
        {t().rewind}
      </Button>
    </header>
  );
}

function Detail({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function ItemDetails({ item }: { item: Item }) {
  const slice = item.shape === "slice" ? item.slice : undefined;
  const { count = 1, where }: Partial<Tick | Slice> =
    slice ?? (item.shape === "tick" ? item.tick : item.shape === "piece" ? item.piece : {});
  const zoomIn = () => showRange(item.startMs, item.endMs);
  const actions = (
    <>
      {item.kind === "reset" && (
        <Button onClick={() => showPostMortem(item.startMs)}>{t().postMortem}</Button>
      )}
      {item.shape !== "tick" && <Button onClick={zoomIn}>{t().zoomTo}</Button>}
    </>
  );
  return (
    <>
      <Heading atMs={item.startMs} actions={actions}>
        <span>{describeItem(item)}</span>
        {item.shape === "tick" && item.tick.injected && (
          <Badge tone="info">{common().injected}</Badge>
        )}
        {slice?.overrun && <Badge tone="warning">{t().overBudget}</Badge>}
        {slice?.ended === "reset" && <Badge tone="danger">{t().cutShort}</Badge>}
        {slice?.ended === "open" && <Badge tone="info">{t().stillRunning}</Badge>}
      </Heading>
      <dl>
        <Detail name={item.shape === "tick" ? common().when : t().start}>
          {timestampAtZoom(item.startMs)}
        </Detail>
        {count > 1 && <Detail name={t().inThisPixel}>{formatNumber(count)}</Detail>}
        {slice && (
          <Detail name={slice.ended === "open" ? t().soFar : t().length}>
            {withCycles(slice.busyMs)}
          </Detail>
        )}
        {slice?.causeMs !== undefined && count === 1 && (
          <Detail name={t().latency}>{withCycles(item.startMs - slice.causeMs)}</Detail>
        )}
        {where && (
          <Detail name={common().sourceLine}>
            <SourceLink where={where} />
          </Detail>
        )}
      </dl>
    </>
  );
}

function segmentTitle({ kind }: LatencySegment, { journey: { line } }: Trail): string {
  if (kind === "wait") return t().segments.wait;
  if (kind === "isr") return common().isr(line ?? "");
  const isPin = catalogue.value?.pins.includes(line ?? "");
  return isPin ? t().segments.edge(line ?? "") : t().items.request(line ?? "");
}

/** The worst latency is that of a handled event. One that still waits may be later already. */
function LongerWait({ thanMs }: { thanMs: number }) {
  const waits = Object.entries(viewed.value?.events ?? {}).map(([type, { waitingMs }]) => ({
    type,
    ms: waitingMs ?? 0,
  }));
  const [longest] = waits.sort((a, b) => b.ms - a.ms);
  if (!longest || longest.ms <= thanMs) return null;
  // The figure changes all the time, so a screen reader is not told of each change.
  return (
    <p class="latency-note" aria-live="off">
      {t().overdue(label().event(longest.type), formatDuration(longest.ms))}
    </p>
  );
}

function TrailDetails({ trail, worst }: { trail: Trail; worst?: boolean }) {
  const { journey, handler } = trail;
  const { causeMs, fate, queue } = journey;
  const latencyMs = arrivalMs(trail) - causeMs;
  const latency = formatDuration(latencyMs);
  const segments = latencySegments(trail);
  const actions = <Button onClick={() => showTrail(trail, worst)}>{t().zoomTo}</Button>;
  return (
    <>
      <Heading atMs={causeMs} actions={actions}>
        <EventName {...journey} />
        <span class="muted">{formatTimestamp(causeMs)}</span>
        {fate === "handled" ? (
          <Badge tone="info">{t().latencyOf(latency)}</Badge>
        ) : (
          <Badge tone="danger">{t().fateAfter(common().fates[fate], latency)}</Badge>
        )}
        {queue === null && <Badge>{t().direct}</Badge>}
        {handler?.ended === "reset" && <Badge tone="danger">{t().cutShort}</Badge>}
      </Heading>
      <ol class="latency-segments" aria-label={t().segments.all} hidden={segments.length === 0}>
        {segments.map((segment) => (
          <li key={segment.kind}>
            <button
              type="button"
              title={t().zoomTo}
              onClick={() => showRange(segment.startMs, segment.endMs)}
            >
              {segmentTitle(segment, trail)}
            </button>{" "}
            <span>
              <b>{formatDuration(segment.endMs - segment.startMs)}</b>{" "}
              {segment.kind === "edge" && <span class="muted">{t().pending}</span>}
              {segment.kind === "isr" && (
                <span class="muted">
                  {queue === null ? t().segments.untilCall : t().segments.untilPost}{" "}
                </span>
              )}
              {segment.where && <SourceLink where={segment.where} />}
            </span>
          </li>
        ))}
      </ol>
      {handler && (
        <p class="latency-note">
          <button
            type="button"
            class="link"
            title={t().zoomTo}
            onClick={() => showRange(handler.startMs, handler.endMs)}
          >
            {t().handlerRan[handler.ended](formatDuration(handler.endMs - handler.startMs))}
          </button>{" "}
          {handler.where && <SourceLink where={handler.where} />}
        </p>
      )}
      {worst && <LongerWait thanMs={latencyMs} />}
    </>
  );
}

function Legend() {
  const tick = (kind: keyof typeof TICK_MARKERS): Marker => ({
    draw: "points",
    ...TICK_MARKERS[kind],
  });
  const markers: [Marker, string][] = [
    [tick("request"), t().key.request],
    [tick("lost"), t().key.lost],
    [tick("merge"), t().key.merged],
    [{ draw: "bars", colour: "--series-1", fill: "hatched" }, t().key.preempted],
  ];
  return (
    <>
      <p>
        <b>{t().clickHint}</b> {t().gestures}
      </p>
      <p class="caption-text key-hints">{t().keys}</p>
      <ul class="chart-legend">
        {markers.map(([marker, meaning]) => (
          <li key={meaning}>
            <Swatch marker={marker} /> <span class="muted">{meaning}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function FailureDetails({ failure, atMs }: { failure: Failure; atMs: number }) {
  return (
    <>
      <Heading atMs={atMs}>{titleOf(failure)}</Heading>
      <p>{sentenceOf(failure)}</p>
    </>
  );
}

function Selected() {
  const selected = selection.value;
  if (!selected) return <Legend />;
  switch (selected.shape) {
    case "none":
      return (
        <>
          <p>{t().nothingHandled}</p>
          <LongerWait thanMs={0} />
        </>
      );
    case "moment":
      return (
        <Heading atMs={selected.startMs}>{t().moment(timestampAtZoom(selected.startMs))}</Heading>
      );
    case "failure":
      return <FailureDetails failure={selected.failure} atMs={selected.startMs} />;
    case "trail":
      return <TrailDetails trail={selected.trail} worst={selected.worst} />;
    default:
      return <ItemDetails item={selected} />;
  }
}

/** What is selected, in words and figures. Until something is, how to use the timeline. */
export function Details() {
  return (
    <section class="details" aria-label={t().selected} aria-live="polite">
      <Selected />
    </section>
  );
}
