// Paints the rows, and over them what joins one row to another.
import type { Lane, Slice, Trail } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { tokens } from "../../ui/theme.js";
import type { Colour } from "../markers.js";
import { paintGrid } from "./axis.js";
import { latencySegments } from "./latency-segments.js";
import { type Band, bandOf, colourOfSlices, paintLane } from "./paint-lanes.js";
import { GROUPS, type PlacedRow, rowId } from "./rows.js";
import type { Selection } from "./selection.js";
import type { TimeCanvas } from "./time-canvas.js";

interface PaintState {
  rows: PlacedRow[];
  lanes: Map<string, Lane[]>;
  selection: Selection | null;
  /** The row that the keyboard is on. */
  focusedRow: string | null;
  nowMs: number;
}

function paintBackground(canvas: TimeCanvas, { rows, focusedRow, nowMs }: PaintState): void {
  const future = Math.max(0, canvas.x(nowMs));
  canvas.setColour("--surface-sunken").fillRect(future, 0, canvas.width, canvas.height);
  paintGrid(canvas);
  rows.forEach(({ id, kind, top, height }, index) => {
    if (id === focusedRow)
      canvas.setColour("--accent", "22").fillRect(0, top, canvas.width, height);
    const above = rows[index - 1];
    if (above && GROUPS[above.kind] !== GROUPS[kind]) {
      canvas.setColour("--line").fillRect(0, top, canvas.width, 1);
    }
  });
  canvas.setColour("--line-strong").fillRect(future, 0, 1, canvas.height);
}

interface Frame extends Band {
  slice: Slice;
  isIsr: boolean;
  colour: Colour;
}

/** Ties each nested slice to the one that it is inside, and hatches what an ISR preempted. */
function paintNesting(canvas: TimeCanvas, { rows, lanes }: PaintState): void {
  const frames: Frame[] = [];
  for (const row of rows) {
    for (const lane of lanes.get(row.id) ?? []) {
      if (lane.kind !== "isr" && lane.kind !== "handler") continue;
      const style = { ...bandOf(row, 0), isIsr: lane.kind === "isr", colour: colourOfSlices(lane) };
      for (const slice of lane.slices) {
        const drawn = slice.count === 1 && canvas.shows(slice.startMs, slice.endMs);
        if (drawn) frames.push({ ...style, slice });
      }
    }
  }
  frames.sort((a, b) => a.slice.startMs - b.slice.startMs || a.slice.depth - b.slice.depth);
  const stack: (Frame | undefined)[] = [];
  for (const frame of frames) {
    const { startMs, endMs, depth } = frame.slice;
    stack[depth] = frame;
    const outer = stack.slice(0, depth).filter((each) => each && each.slice.endMs >= endMs);
    const [left, right] = [canvas.x(startMs), canvas.x(endMs)];
    for (const each of outer) {
      if (!each || !frame.isIsr) continue;
      if (right > left) {
        canvas.hatch(each.colour).fillRect(left, each.top, right - left, each.height);
        canvas.occupied.add(left, right, each.top + each.height / 2);
      } else canvas.setColour("--surface").fillRect(left, each.top, 1, 3);
    }
    const parent = outer.at(-1);
    if (!parent || right - left < 3) continue;
    const [upper, lower] = parent.top < frame.top ? [parent, frame] : [frame, parent];
    const from = upper.top + upper.height;
    canvas.setColour(frame.colour, "1c").fillRect(left, from, right - left, lower.top - from);
    const ctx = canvas.setColour(frame.colour, "90");
    for (const x of [left, right - 1]) ctx.fillRect(x, from, 1, lower.top - from);
  }
}

function paintResets(canvas: TimeCanvas, { lanes }: PaintState): void {
  const ticks = [...lanes.values()]
    .flat()
    .flatMap((lane) => (lane.kind === "reset" ? lane.ticks : []));
  const ctx = canvas.setColour("--danger", ticks.length > canvas.width / 20 ? "30" : "");
  ctx.setLineDash([5, 3]);
  ctx.beginPath();
  for (const { atMs } of ticks) {
    ctx.moveTo(canvas.x(atMs) + 0.5, 0);
    ctx.lineTo(canvas.x(atMs) + 0.5, canvas.height);
  }
  ctx.stroke();
  ctx.setLineDash([]);
}

const DISC_PX = 8.5;

/** The event's path from row to row, with its segments numbered as they are in the details. */
function paintTrail(canvas: TimeCanvas, rows: PlacedRow[], trail: Trail): void {
  const { line, queue, type } = trail.journey;
  // The rows that suit each part, best first.
  const rowIds = {
    edge: [rowId("pin", line ?? ""), rowId("isr", line ?? "")],
    isr: [rowId("isr", line ?? "")],
    wait: [rowId("queue", queue ?? "")],
    handler: [rowId("handler", type)],
  };
  const handler = trail.handler ? [{ ...trail.handler, kind: "handler" as const }] : [];
  const stops = [...latencySegments(trail), ...handler].flatMap((part, index) => {
    const row = rowIds[part.kind].map((id) => rows.find((each) => each.id === id)).find(Boolean);
    return row ? [{ ...part, number: index + 1, y: row.top + row.height / 2, row }] : [];
  });
  const path = new Path2D();
  stops.forEach(({ startMs, endMs, y, row, kind }, index) => {
    const [left, onward] = [canvas.x(startMs), canvas.x(stops[index + 1]?.startMs ?? endMs)];
    path.lineTo(left, y);
    if (kind === "edge" || kind === "wait") {
      path.lineTo(onward, y);
      canvas.occupied.add(left, onward, y);
      return;
    }
    // Outlines a slice and continues from its bottom edge, since its label is in the middle.
    path.rect(left, row.top + 1, canvas.x(endMs) - left, row.height - 2);
    path.moveTo(onward, row.top + row.height - 1);
  });
  const { ctx } = canvas;
  ctx.save();
  ctx.lineJoin = "round";
  ctx.lineWidth = 5;
  canvas.setColour("--surface", "c0").stroke(path);
  ctx.lineWidth = 2;
  canvas.setColour("--text").stroke(path);
  ctx.textAlign = "center";
  ctx.font = `bold 12px ${tokens.value("--font")}`;
  let last = { x: 0, y: 0 };
  for (const { startMs, endMs, y, number, kind } of stops) {
    if (kind === "handler" || !canvas.shows(startMs, endMs)) continue;
    let x = Math.max(canvas.x(startMs) - DISC_PX - 4, DISC_PX + 1);
    if (y === last.y) x = Math.max(x, last.x + 2 * DISC_PX + 8);
    last = { x, y };
    ctx.beginPath();
    ctx.arc(x, y, DISC_PX, 0, 2 * Math.PI);
    canvas.setColour("--text").fill();
    canvas.setColour("--surface").fillText(formatNumber(number), x, y + 0.5);
    canvas.occupied.add(x - DISC_PX, x + DISC_PX, y);
  }
  ctx.restore();
}

function paintFailure(canvas: TimeCanvas, startMs: number, endMs: number): void {
  const [left, right] = [canvas.x(startMs), canvas.x(endMs)];
  canvas.setColour("--danger", "22").fillRect(left, 0, right - left, canvas.height);
  for (const x of [left, right]) canvas.setColour("--danger").fillRect(x, 0, 1, canvas.height);
}

function paintSelection(canvas: TimeCanvas, { rows, selection }: PaintState): void {
  if (!selection || selection.shape === "none") return;
  if (selection.shape === "trail") {
    paintTrail(canvas, rows, selection.trail);
    return;
  }
  if (selection.shape === "failure") {
    paintFailure(canvas, selection.startMs, selection.failure.endMs ?? selection.startMs);
    return;
  }
  const left = canvas.x(selection.startMs);
  const ctx = canvas.setColour("--text");
  ctx.fillRect(left, 0, 1, canvas.height);
  if (selection.shape === "moment") return;
  const row = rows.find(({ id }) => id === selection.row);
  if (!row) return;
  const { top, height } = bandOf(row, selection.shape === "slice" ? selection.slice.depth : 0);
  const width = canvas.x(selection.endMs) - left;
  const margin = width < 10 ? 6 : 1;
  ctx.lineWidth = 2;
  ctx.strokeRect(left - margin, top - 1, width + 2 * margin, height + 2);
}

export function paint(canvas: TimeCanvas, paintState: PaintState): void {
  paintBackground(canvas, paintState);
  paintResets(canvas, paintState);
  for (const row of paintState.rows) {
    const lanes = paintState.lanes.get(row.id) ?? [];
    // Markers go on top.
    for (const lane of lanes) if (lane.shape !== "ticks") paintLane(canvas, row, lane);
    for (const lane of lanes) if (lane.shape === "ticks") paintLane(canvas, row, lane);
  }
  paintNesting(canvas, paintState);
  paintSelection(canvas, paintState);
  canvas.writeLabels();
}
