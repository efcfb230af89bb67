// Wheel, drag, pinch, tap and keys on the timeline's canvas.
import { signal } from "@preact/signals";
import { nowMs } from "../../state/store.js";
import { rows } from "./rows.js";
import { type Item, itemAt, select, selection, selectNeighbour } from "./selection.js";
import {
  fixedStartMs,
  followPresent,
  pan,
  showWholeRun,
  spanMs,
  view,
  zoom,
  zoomAbout,
} from "./viewport.js";

/** What the mouse is over, and where in the canvas. */
export const hovered = signal<{ item: Item; x: number; y: number } | null>(null);
export const focusedRow = signal<string | null>(null);

/** A press that moves less than this is a click. */
const SLOP_PX = 5;
const LINE_PX = 30;
/** A notch of a mouse's wheel, about 100 pixels, zooms by half as much again. */
const ZOOM_PER_PX = 0.004;
const ZOOM_STEP = 2;
const PAN_STEP = 0.15;

function moveFocus(by: number): void {
  const at = rows.value.findIndex(({ id }) => id === focusedRow.value);
  focusedRow.value =
    rows.value.at(at < 0 ? Math.min(by, 0) : (at + by) % rows.value.length)?.id ?? null;
}

function visit(direction: 1 | -1): void {
  focusedRow.value ??=
    (rows.value.find(({ kind }) => kind === "handler") ?? rows.value[0])?.id ?? null;
  if (focusedRow.value) selectNeighbour(focusedRow.value, direction);
}

export const zoomIn = () => zoomAbout(1 / ZOOM_STEP, selection.value?.startMs);
export const zoomOut = () => zoomAbout(ZOOM_STEP, selection.value?.startMs);

const KEYS: Record<string, (shift: boolean) => void> = {
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  ArrowLeft: () => pan(-PAN_STEP),
  ArrowRight: () => pan(PAN_STEP),
  ArrowUp: () => moveFocus(-1),
  ArrowDown: () => moveFocus(1),
  Enter: (shift) => visit(shift ? -1 : 1),
  Home: showWholeRun,
  End: () => followPresent(true),
  Escape: () => {
    selection.value = null;
  },
};

function onKey(event: KeyboardEvent): void {
  const action = KEYS[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // The same keys may be bound to the board's buttons.
  event.stopPropagation();
  action(event.shiftKey);
}

/** Listens on the canvas until the returned function is called. */
export function attachGestures(canvas: HTMLCanvasElement): () => void {
  const listening = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => canvas.addEventListener(type, listener, { signal: listening.signal, passive: false });
  const share = (px: number): number => px / canvas.clientWidth;
  const under = ({ offsetX, offsetY }: MouseEvent) => {
    const atMs = view.value.fromMs + share(offsetX) * spanMs.value;
    const row = rows.value.find(({ top, height }) => offsetY >= top && offsetY < top + height);
    return { atMs, item: row && itemAt(row, atMs, offsetY, share(spanMs.value)) };
  };

  const pointers = new Map<number, number>();
  let dragged = false;

  on("keydown", onKey);
  on("blur", () => {
    focusedRow.value = null;
  });
  on("wheel", (event) => {
    event.preventDefault();
    hovered.value = null;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX;
    const [across, along] = [event.deltaX * unit, event.deltaY * unit];
    if (event.shiftKey || Math.abs(across) > Math.abs(along)) pan(share(across || along));
    // A pinch on a touchpad comes as a wheel with Ctrl held, in small steps.
    else zoom(Math.exp(along * ZOOM_PER_PX * (event.ctrlKey ? 3 : 1)), share(event.offsetX));
  });
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event.offsetX);
    dragged = pointers.size > 1;
    followPresent(false);
  });
  on("pointermove", (event) => {
    const { pointerId, offsetX: x, offsetY: y } = event;
    const before = pointers.get(pointerId);
    if (before === undefined) {
      // While the lanes move along, what is under the mouse changes faster than it can be read.
      const item = fixedStartMs.value === null ? undefined : under(event).item;
      hovered.value = item ? { item, x, y } : null;
      return;
    }
    if (!dragged && Math.abs(x - before) < SLOP_PX) return;
    dragged = true;
    hovered.value = null;
    pointers.set(pointerId, x);
    const [other] = [...pointers].filter(([id]) => id !== pointerId).map(([, at]) => at);
    const gap = (at: number) => Math.max(SLOP_PX, Math.abs(at - (other ?? 0)));
    if (other === undefined) pan(share(before - x));
    else zoom(gap(before) / gap(x), share(other));
  });
  on("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || dragged) return;
    const { atMs, item } = under(event);
    if (item) void select(item);
    else selection.value = { shape: "moment", startMs: Math.min(atMs, nowMs.value) };
  });
  on("pointercancel", (event) => pointers.delete(event.pointerId));
  on("pointerleave", () => {
    hovered.value = null;
  });
  on("dblclick", (event) => zoom(1 / ZOOM_STEP ** 2, share(event.offsetX)));
  return () => listening.abort();
}
