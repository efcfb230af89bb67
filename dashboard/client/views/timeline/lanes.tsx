import { computed, effect, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { leadName } from "../../board/parts.js";
import { parts } from "../../board/wiring.js";
import { formatDuration } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { language } from "../../i18n/language.js";
import { sourceOf } from "../../i18n/line-source.js";
import { common } from "../../i18n/words.js";
import { isWaitingToStart, nowMs } from "../../state/store.js";
import { theme } from "../../ui/theme.js";
import { describeValue, valueNamed } from "../device-values.js";
import { EventName } from "../markers.js";
import { paintAxis } from "./axis.js";
import { describeItem } from "./details.js";
import { attachGestures, focusedRow, hovered } from "./gestures.js";
import { LatestActivityButton } from "./latest-activity.js";
import { paint } from "./paint.js";
import { pollTimeline } from "./polling.js";
import {
  availableHeightPx,
  GROUPS,
  lanesByRow,
  type PlacedRow,
  quietPinsShown,
  rows,
} from "./rows.js";
import { selection } from "./selection.js";
import { TimeCanvas } from "./time-canvas.js";
import { view } from "./viewport.js";
import { t } from "./words.js";

const AXIS_PX = 24;

const widthPx = signal(0);
const heightPx = computed(() =>
  Math.max(availableHeightPx.value, ...rows.value.map(({ top, height }) => top + height)),
);
/** The current time, clamped beyond the right edge so that it causes no repaint out there. */
const clampedNowMs = computed(() => Math.min(nowMs.value, 2 * view.value.toMs - view.value.fromMs));

/** Keeps both canvases painted, at most once a frame, until the returned function is called. */
function keepPainted(axis: HTMLCanvasElement, canvas: HTMLCanvasElement): () => void {
  const paintState = computed(() => ({
    rows: rows.value,
    lanes: lanesByRow.value,
    selection: selection.value,
    focusedRow: focusedRow.value,
    nowMs: clampedNowMs.value,
    view: view.value,
    width: widthPx.value,
    appearance: [theme.value, language.value],
  }));
  let frame = 0;
  const stop = effect(() => {
    if (paintState.value.width === 0) return;
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      const { width, view } = paintState.value;
      paintAxis(new TimeCanvas(axis, width, AXIS_PX, view));
      paint(new TimeCanvas(canvas, width, heightPx.value, view), paintState.value);
    });
  });
  return () => {
    stop();
    cancelAnimationFrame(frame);
  };
}

function deviceOn(pin: string): string | undefined {
  const leads = parts.value.flatMap((part) => part.leads);
  const lead = leads.find((each) => each.pin === pin);
  return lead && leadName({ ...lead, part: label().device(lead.part) });
}

/** A line of the chip's own keeps the name that code uses, with what it is in the page's language. */
function glossOf(line: string): string | undefined {
  const source = sourceOf(line);
  return line.startsWith(source) ? undefined : source;
}

function RowName({ row: { kind, name, device = "" } }: { row: PlacedRow }) {
  switch (kind) {
    case "value":
      return <>{describeValue(valueNamed(name, device))}</>;
    case "text":
      return <>{label().device(name)}</>;
    case "pin":
    case "isr":
      return (
        <>
          {name} <span class="muted">{deviceOn(name) ?? glossOf(name)}</span>
        </>
      );
    case "queue":
      return <>{label().queue(name)}</>;
    case "handler":
      return <EventName type={name} />;
    default:
      return <>{t().rows[kind]}</>;
  }
}

function RowNames() {
  const focused = useRef<HTMLLIElement>(null);
  useEffect(() => focused.current?.scrollIntoView({ block: "nearest" }), [focusedRow.value]);
  const current = rows.value.find(({ id }) => id === focusedRow.value);
  return (
    <div class="row-names">
      <ul aria-label={t().lanes}>
        {rows.value.map((row, index) => {
          const above = rows.value[index - 1];
          const startsGroup = !above || GROUPS[above.kind] !== GROUPS[row.kind];
          return (
            <li
              key={row.id}
              ref={row === current ? focused : undefined}
              class={startsGroup ? "group-start" : undefined}
              aria-current={row === current}
              style={{ height: `${row.height}px` }}
            >
              <span class={startsGroup ? "group" : "visually-hidden"}>
                {t().groups[GROUPS[row.kind]]}
              </span>{" "}
              <span
                class="name"
                title={row.kind === "handler" ? label().event(row.name) : row.name}
              >
                <RowName row={row} />
              </span>
            </li>
          );
        })}
      </ul>
      <p class="visually-hidden" role="status">
        {current && t().groups[GROUPS[current.kind]]} {current && <RowName row={current} />}
      </p>
    </div>
  );
}

function Tooltip() {
  if (!hovered.value) return null;
  const { item, x, y } = hovered.value;
  const shift = (flipped: boolean) => (flipped ? "calc(-100% - 10px)" : "12px");
  const translate = `${shift(x > widthPx.value / 2)} ${shift(y > 40)}`;
  return (
    <div class="tooltip" style={{ left: `${x}px`, top: `${y}px`, translate }} aria-hidden="true">
      {describeItem(item)}
      {item.shape === "slice" && <b> {formatDuration(item.slice.busyMs)}</b>}
    </div>
  );
}

export function Lanes() {
  const axis = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [top, lanes, room] = [axis.current, canvas.current, scroller.current];
    if (!top || !lanes || !room) return;
    const resizes = new ResizeObserver(() => {
      widthPx.value = lanes.clientWidth;
      availableHeightPx.value = room.clientHeight - AXIS_PX;
    });
    resizes.observe(room);
    const stops = [pollTimeline(widthPx), keepPainted(top, lanes), attachGestures(lanes)];
    return () => {
      resizes.disconnect();
      for (const stop of stops) stop();
    };
  }, []);
  return (
    <div class="lanes" ref={scroller}>
      <div class="axis" style={{ height: `${AXIS_PX}px` }}>
        <label>
          <input
            type="checkbox"
            checked={quietPinsShown.value}
            onChange={({ currentTarget }) => {
              quietPinsShown.value = currentTarget.checked;
            }}
          />
          {t().quietPins}
        </label>
        <canvas ref={axis} />
      </div>
      <RowNames />
      <div class="tracks" style={{ height: `${heightPx.value}px` }}>
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys */}
        <canvas ref={canvas} role="application" tabIndex={0} aria-label={t().canvas} />
        <Tooltip />
        <LatestActivityButton />
        {isWaitingToStart.value && <p class="not-started muted">{common().notStarted}</p>}
      </div>
    </div>
  );
}
