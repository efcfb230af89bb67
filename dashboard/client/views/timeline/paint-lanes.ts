// Paints one lane into its row.
import { GRAIN_PIXELS } from "../../../../sim/engine/live/views.js";
import type { Lane, Slice, Span, TickKind } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { viewed } from "../../state/side.js";
import { getOwn } from "../../state/store.js";
import { type Colour, eventMarker, SHAPES } from "../markers.js";
import { paintCurve, paintPwm, paintTexts } from "./paint-pieces.js";
import { DEEPEST_CALL, type PlacedRow } from "./rows.js";
import type { TimeCanvas } from "./time-canvas.js";
import { t } from "./words.js";

type LaneOf<Shape> = Extract<Lane, { shape: Shape }>;

export interface Band {
  top: number;
  height: number;
}

const SLICE_COLOURS: Record<Exclude<Span["lane"], "handler">, Colour> = {
  isr: "--series-6",
  phase: "--series-4",
  call: "--series-3",
  masked: "--warning",
  sleep: "--line-strong",
  hung: "--danger",
};

export function colourOfSlices({ kind, name }: LaneOf<"slices">): Colour {
  return kind === "handler" ? eventMarker(name).colour : SLICE_COLOURS[kind];
}

/** The part of a row that a slice fills. Calls hang under their callers. */
export function bandOf(row: PlacedRow, depth: number): Band {
  if (row.kind !== "call") return { top: row.top + 2, height: row.height - 4 };
  const unit = row.height / row.units;
  return { top: row.top + Math.min(depth, DEEPEST_CALL - 1) * unit + 1, height: unit - 2 };
}

function captions({ kind, name }: LaneOf<"slices">, slice: Slice): string[] {
  const length = formatDuration(slice.endMs - slice.startMs);
  if (kind === "phase" || kind === "call") return [`${name} · ${length}`, name];
  if (kind === "hung") return [t().hung];
  if (slice.ended === "reset") return [`${length} · ${t().cutShort}`, length];
  return slice.overrun ? [`${length} · ${t().overBudget}`, `${length} !`, "!"] : [length];
}

function paintSlices(canvas: TimeCanvas, row: PlacedRow, lane: LaneOf<"slices">): void {
  const colour = colourOfSlices(lane);
  const [solid, pale, wide] = [new Path2D(), new Path2D(), [] as Slice[]];
  for (const slice of lane.slices) {
    if (!canvas.shows(slice.startMs, slice.endMs)) continue;
    const { top, height } = bandOf(row, slice.depth);
    const left = canvas.x(slice.startMs);
    const width = canvas.x(slice.endMs) - left;
    if (slice.count === 1) {
      // A gap keeps neighbours apart.
      solid.rect(left, top, width > 4 ? width - 1 : Math.max(width, 1.5), height);
      if (width > 14) wide.push(slice);
      continue;
    }
    // Merged slices are solid only up to their busy share, or brief ISRs would look like full load.
    const coversMs = Math.max(slice.endMs - slice.startMs, GRAIN_PIXELS * canvas.pixelMs);
    const busy = Math.max(2, (height * slice.busyMs) / coversMs);
    // One pixel more, or rounding would leave gaps that look like pauses.
    const across = Math.max(width + 1, GRAIN_PIXELS);
    pale.rect(left, top, across, height);
    solid.rect(left, top + height - busy, across, busy);
  }
  canvas.setColour(colour, "66").fill(pale);
  canvas.setColour(colour, lane.kind === "sleep" ? "70" : "").fill(solid);
  for (const slice of wide) {
    const { top, height } = bandOf(row, slice.depth);
    const [left, right] = [canvas.x(slice.startMs), canvas.x(slice.endMs)];
    const setColour = lane.kind === "sleep" ? "--text" : "--surface";
    canvas.label(() => captions(lane, slice), left, right, top + height / 2, setColour);
  }
}

function paintLevels(canvas: TimeCanvas, row: PlacedRow, lane: LaneOf<"levels">): void {
  const isPin = lane.kind === "pin";
  const { capacity = 1, peakDepth = 1 } = getOwn(viewed.peek()?.queues, lane.name) ?? {};
  const full = isPin ? 1 : Math.max(1, Math.min(capacity, Math.max(4, peakDepth)));
  const floor = row.top + row.height - 3.5;
  const y = (level: number) =>
    floor - Math.round((Math.min(level, full) / full) * (row.height - 7));
  const [line, shade, floating] = [new Path2D(), new Path2D(), new Path2D()];
  const shown = lane.levels.filter(({ startMs, endMs }) => canvas.shows(startMs, endMs));
  for (const { startMs, endMs, min, max, floating: floats } of shown) {
    const [left, right] = [canvas.x(startMs) + 0.5, canvas.x(endMs) + 0.5];
    line.lineTo(left, y(min));
    line.lineTo(left, y(max));
    line.lineTo(right, y(max));
    if (floats) floating.rect(left, y(1), right - left, floor - y(1));
    else shade.rect(left, y(max), right - left, floor - y(max));
  }
  const colour = isPin ? "--accent" : "--series-1";
  canvas.setColour(colour, "30").fill(shade);
  canvas.hatch("--warning").fill(floating);
  canvas.setColour(colour).stroke(line);
  if (isPin) return;
  for (const { startMs, endMs, max } of shown) {
    const texts = () => [formatNumber(max)];
    const clear = floor - y(max) > 14 ? floor - 6 : y(max) - 7;
    if (max > 0) canvas.label(texts, canvas.x(startMs), canvas.x(endMs), clear, "--text");
  }
}

const BAR = "M-.75-6h1.5V6h-1.5z";

/** The marker for each kind of tick, in the timeline and in its legend. */
export const TICK_MARKERS = {
  request: { shape: "M0 0-3-5h6z", colour: "--text-muted" },
  lost: { shape: SHAPES.cross, colour: "--danger" },
  overrun: { shape: SHAPES.cross, colour: "--danger" },
  drop: { shape: SHAPES.cross, colour: "--danger" },
  merge: { shape: SHAPES.diamond, colour: "--warning" },
  feed: { shape: BAR, colour: "--ok" },
  reset: { shape: "M0 6-6-5H6z", colour: "--danger" },
  fault: { shape: SHAPES.cross, colour: "--danger" },
  mark: { shape: SHAPES.diamond, colour: "--text" },
  frame: { shape: BAR, colour: "--ok" },
} satisfies Record<TickKind, { shape: string; colour: Colour }>;

function tickCaption({ kind, name }: LaneOf<"ticks">, text = ""): string {
  if (kind === "reset") return getOwn<string>(common().causes, text) ?? text;
  if (kind === "frame") return name === "notResponding" ? t().frames.notResponding : "";
  return kind === "mark" ? label().output(text) : "";
}

/** Markers closer together than this would overlap, and cost time to draw. */
const TICK_GAP_PX = 3;

function paintTicks(canvas: TimeCanvas, row: PlacedRow, lane: LaneOf<"ticks">): void {
  const missed = lane.kind === "frame" && lane.name !== "drawn";
  const { shape, colour } = TICK_MARKERS[missed ? "drop" : lane.kind];
  const path = new Path2D(shape);
  const y = row.top + (lane.kind === "request" || row.kind === "queue" ? 7 : row.height / 2);
  let lastX = Number.NEGATIVE_INFINITY;
  lane.ticks.forEach(({ atMs, text }, index) => {
    const x = canvas.x(atMs);
    if (!canvas.shows(atMs) || x - lastX < TICK_GAP_PX) return;
    canvas.setColour(colour);
    canvas.drawMarker(path, x + 0.5, y, shape === SHAPES.cross && x - lastX > 8);
    lastX = x;
    const caption = tickCaption(lane, text);
    if (!caption) return;
    const right = canvas.x(lane.ticks[index + 1]?.atMs ?? canvas.view.toMs) - 4;
    canvas.label(() => [caption, `${caption.slice(0, 12)}…`], x + 5, right, y, colour);
  });
}

export function paintLane(canvas: TimeCanvas, row: PlacedRow, lane: Lane): void {
  if (lane.shape === "slices") paintSlices(canvas, row, lane);
  else if (lane.shape === "levels") paintLevels(canvas, row, lane);
  else if (lane.shape === "curve") paintCurve(canvas, row, lane);
  else if (lane.shape === "texts") paintTexts(canvas, row, lane);
  else if (lane.shape === "pwm") paintPwm(canvas, row, lane);
  else paintTicks(canvas, row, lane);
}
