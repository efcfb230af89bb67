// What the user has picked in the timeline, and the event that it is part of.
import { batch, signal } from "@preact/signals";
import type {
  Failure,
  Lane,
  Piece,
  PwmPiece,
  Slice,
  Span,
  Stretch,
  TextPiece,
  Tick,
  TickKind,
  Trail,
  ValuePiece,
} from "../../../../sim/session/protocol/messages.js";
import { tryRequest } from "../../state/connection.js";
import { onViewedRunChange, viewedSide } from "../../state/side.js";
import { openTab, requestedTime, showInTimeline } from "../../ui/navigation.js";
import { isDense } from "./paint-pieces.js";
import { DEEPEST_CALL, lanesByRow, type PlacedRow } from "./rows.js";
import { centreOn, followPresent, showRange, view } from "./viewport.js";

export type Item = { row: string; name: string; startMs: number; endMs: number } & (
  | { shape: "slice"; kind: Span["lane"]; slice: Slice }
  | { shape: "tick"; kind: TickKind; tick: Tick }
  | { shape: "level"; kind: "pin" | "device" | "depth"; level: Stretch }
  | { shape: "piece"; kind: "value"; device: string; piece: ValuePiece }
  | { shape: "piece"; kind: "text"; piece: TextPiece }
  | { shape: "piece"; kind: "pwm"; piece: PwmPiece }
);

export type Selection =
  | Item
  | { shape: "moment"; startMs: number }
  /** The first violation of a check or deadline. */
  | { shape: "failure"; startMs: number; failure: Failure }
  /** `worst` if it was asked for as the worst latency of all. */
  | { shape: "trail"; startMs: number; trail: Trail; worst?: boolean }
  /** The worst latency was asked for before any event was handled. */
  | { shape: "none"; startMs?: undefined };

export const selection = signal<Selection | null>(null);

function itemsOfLane(row: string, lane: Lane): Item[] {
  const { name } = lane;
  const over = ({ startMs, endMs }: Slice | Stretch | Piece) => ({ row, name, startMs, endMs });
  switch (lane.shape) {
    case "slices":
      return lane.slices.map((slice) => ({
        ...over(slice),
        shape: "slice",
        kind: lane.kind,
        slice,
      }));
    case "levels":
      return lane.levels.map((level) => ({
        ...over(level),
        shape: "level",
        kind: lane.kind,
        level,
      }));
    case "curve": {
      const { kind, device } = lane;
      return lane.pieces.map((piece) => ({ ...over(piece), shape: "piece", kind, device, piece }));
    }
    case "texts":
      return lane.pieces.map((piece) => ({ ...over(piece), shape: "piece", kind: "text", piece }));
    case "pwm":
      return lane.pieces.map((piece) => ({ ...over(piece), shape: "piece", kind: "pwm", piece }));
    case "ticks":
      return lane.ticks.map((tick) => {
        const instant = { row, name, startMs: tick.atMs, endMs: tick.atMs };
        return { ...instant, shape: "tick", kind: lane.kind, tick };
      });
  }
}

function itemsOf(row: string): Item[] {
  return (lanesByRow.value.get(row) ?? []).flatMap((lane) => itemsOfLane(row, lane));
}

/** How near a pointer has to be, in pixels. */
const TOLERANCE_PX = 10;

/** What lies at that moment of a row, or within reach of it. `y` is measured as `row.top` is. */
export function itemAt(row: PlacedRow, atMs: number, y: number, pixelMs: number): Item | undefined {
  const depth = Math.floor(((y - row.top) / row.height) * row.units);
  let nearest: { item: Item; px: number } | undefined;
  for (const item of itemsOf(row.id)) {
    if (item.kind === "call" && Math.min(item.slice.depth, DEEPEST_CALL - 1) !== depth) continue;
    let px = Math.max(item.startMs - atMs, atMs - item.endMs, 0) / pixelMs;
    // A level is always under the pointer, so it yields to what is small: a tick, a narrow pulse.
    if (item.shape === "level")
      px += Math.min(TOLERANCE_PX - 1, (item.endMs - item.startMs) / pixelMs);
    // PWM stands for its edges only where those cannot be seen.
    if (item.kind === "pwm") px += isDense(item.piece, pixelMs) ? 0 : Number.POSITIVE_INFINITY;
    // A request shares its pixel with the ISR that serves it.
    if (item.kind === "request") px += 2;
    if (px <= TOLERANCE_PX && px < (nearest?.px ?? Number.POSITIVE_INFINITY))
      nearest = { item, px };
  }
  return nearest?.item;
}

/** An edge, a request or an ISR leads to the first visible event that it caused. */
function journeyOf(item: Item): number | undefined {
  if (item.shape === "tick" && item.kind !== "request") return item.tick.journey;
  if (item.kind === "handler") return item.slice.journey;
  if (item.kind !== "isr" && item.kind !== "request" && item.kind !== "pin") return undefined;
  const causeMs = item.kind === "isr" ? item.slice.causeMs : item.startMs;
  const handlers = [...lanesByRow.value.values()]
    .flat()
    .flatMap((lane) => (lane.kind === "handler" ? lane.slices : []));
  return handlers.find((slice) => slice.causeMs === causeMs)?.journey;
}

const trailOf = (journey: number) => tryRequest("follow", { journey, side: viewedSide.value });

const selectionOf = (trail: Trail, worst?: boolean): Selection => ({
  shape: "trail",
  startMs: trail.journey.causeMs,
  trail,
  worst,
});

/** Picks an item. If it is part of an event's journey, the whole journey is shown. */
export async function select(item: Item): Promise<void> {
  batch(() => {
    followPresent(false);
    selection.value = item;
  });
  const journey = journeyOf(item);
  const trail = journey === undefined ? null : await trailOf(journey);
  if (!trail || selection.value !== item) return;
  // Two lines can be raised in one instant.
  const ofLine = item.kind === "isr" || item.kind === "request" || item.kind === "pin";
  if (!ofLine || trail.journey.line === item.name) selection.value = selectionOf(trail);
}

/** Where the keyboard last was in a row. */
let visitedMs: number | undefined;

/** Picks the next or the previous item of a row, and scrolls it into view. */
export function selectNeighbour(row: string, direction: 1 | -1): void {
  const { fromMs, toMs } = view.value;
  const isVisible = (atMs: number) => atMs >= fromMs && atMs <= toMs;
  const edgeMs = direction > 0 ? fromMs : toMs;
  const sinceMs = visitedMs !== undefined && isVisible(visitedMs) ? visitedMs : edgeMs;
  const [next] = itemsOf(row)
    .filter(({ kind, startMs }) => kind !== "request" && direction * (startMs - sinceMs) > 0)
    .sort((a, b) => direction * (a.startMs - b.startMs));
  if (!next) return;
  visitedMs = next.startMs;
  if (!isVisible(next.startMs)) centreOn(next.startMs);
  void select(next);
}

export function showTrail(trail: Trail, worst?: boolean): void {
  selection.value = selectionOf(trail, worst);
  showRange(trail.journey.causeMs, trail.handler?.endMs ?? trail.journey.fateMs);
}

/** Opens the timeline on the first violation of a check or a deadline. */
export function showFailure(failure: Failure): void {
  const { atMs, endMs } = failure;
  if (atMs === null || endMs === null) return;
  if (endMs === atMs) showInTimeline(atMs);
  else showRange(Math.max(0, atMs - (endMs - atMs) / 2), endMs + (endMs - atMs) / 2);
  selection.value = { shape: "failure", startMs: atMs, failure };
}

/** Opens the timeline on one event. */
export async function followJourney(journey: number): Promise<void> {
  const trail = await trailOf(journey);
  if (trail) showTrail(trail);
}

/** Opens the timeline on the event with the worst latency, of one type or of any. */
export async function showWorst(event?: string): Promise<void> {
  const trail = await tryRequest("worst", { event, side: viewedSide.value });
  if (trail) showTrail(trail, event === undefined);
  if (trail !== null) return;
  selection.value = { shape: "none" };
  openTab("timeline");
}

requestedTime.subscribe((wanted) => {
  if (wanted) selection.value = { shape: "moment", startMs: wanted.atMs };
});

onViewedRunChange(() => {
  selection.value = null;
});
