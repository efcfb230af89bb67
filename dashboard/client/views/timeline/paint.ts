// Paints the rows, and over them what joins one row to another.
import type { Lane, Slice, Trail } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { tokens } from "../../ui/theme.js";
import type { Colour } from "../marks.js";
import { paintGrid } from "./axis.js";
import { legsOf } from "./legs.js";
import { type Band, bandOf, colourOfSlices, paintLane } from "./paint-lanes.js";
import { GROUPS, type PlacedRow, rowId } from "./rows.js";
import type { Selection } from "./selection.js";
import type { Sheet } from "./sheet.js";

export interface Picture {
  rows: PlacedRow[];
  lanes: Map<string, Lane[]>;
  selection: Selection | null;
  /** The row that the keyboard is on. */
  focusedRow: string | null;
  nowMs: number;
}

function paintGround(sheet: Sheet, { rows, focusedRow, nowMs }: Picture): void {
  const future = Math.max(0, sheet.x(nowMs));
  sheet.ink("--surface-sunken").fillRect(future, 0, sheet.width, sheet.height);
  paintGrid(sheet);
  rows.forEach(({ id, kind, top, height }, index) => {
    if (id === focusedRow) sheet.ink("--accent", "22").fillRect(0, top, sheet.width, height);
    const above = rows[index - 1];
    if (above && GROUPS[above.kind] !== GROUPS[kind]) {
      sheet.ink("--line").fillRect(0, top, sheet.width, 1);
    }
  });
  sheet.ink("--line-strong").fillRect(future, 0, 1, sheet.height);
}

interface Frame extends Band {
  slice: Slice;
  isIsr: boolean;
  colour: Colour;
}

/** Ties each nested slice to the one that it is inside, and hatches what an ISR preempted. */
function paintNesting(sheet: Sheet, { rows, lanes }: Picture): void {
  const frames: Frame[] = [];
  for (const row of rows) {
    for (const lane of lanes.get(row.id) ?? []) {
      if (lane.kind !== "isr" && lane.kind !== "handler") continue;
      const look = { ...bandOf(row, 0), isIsr: lane.kind === "isr", colour: colourOfSlices(lane) };
      for (const slice of lane.slices) {
        const drawn = slice.count === 1 && sheet.shows(slice.startMs, slice.endMs);
        if (drawn) frames.push({ ...look, slice });
      }
    }
  }
  frames.sort((a, b) => a.slice.startMs - b.slice.startMs || a.slice.depth - b.slice.depth);
  const stack: (Frame | undefined)[] = [];
  for (const frame of frames) {
    const { startMs, endMs, depth } = frame.slice;
    stack[depth] = frame;
    const outer = stack.slice(0, depth).filter((each) => each && each.slice.endMs >= endMs);
    const [left, right] = [sheet.x(startMs), sheet.x(endMs)];
    for (const each of outer) {
      if (!each || !frame.isIsr) continue;
      if (right > left) {
        sheet.hatch(each.colour).fillRect(left, each.top, right - left, each.height);
        sheet.clearings.take(left, right, each.top + each.height / 2);
      } else sheet.ink("--surface").fillRect(left, each.top, 1, 3);
    }
    const parent = outer.at(-1);
    if (!parent || right - left < 3) continue;
    const [upper, lower] = parent.top < frame.top ? [parent, frame] : [frame, parent];
    const from = upper.top + upper.height;
    sheet.ink(frame.colour, "1c").fillRect(left, from, right - left, lower.top - from);
    const pen = sheet.ink(frame.colour, "90");
    for (const x of [left, right - 1]) pen.fillRect(x, from, 1, lower.top - from);
  }
}

function paintResets(sheet: Sheet, { lanes }: Picture): void {
  const ticks = [...lanes.values()]
    .flat()
    .flatMap((lane) => (lane.kind === "reset" ? lane.ticks : []));
  const pen = sheet.ink("--danger", ticks.length > sheet.width / 20 ? "30" : "");
  pen.setLineDash([5, 3]);
  pen.beginPath();
  for (const { atMs } of ticks) {
    pen.moveTo(sheet.x(atMs) + 0.5, 0);
    pen.lineTo(sheet.x(atMs) + 0.5, sheet.height);
  }
  pen.stroke();
  pen.setLineDash([]);
}

const DISC_PX = 8.5;

/** The event's way from row to row, with its legs numbered as they are in the details. */
function paintTrail(sheet: Sheet, rows: PlacedRow[], trail: Trail): void {
  const { line, queue, type } = trail.journey;
  // The rows that suit each part, best first.
  const rowIds = {
    edge: [rowId("pin", line ?? ""), rowId("isr", line ?? "")],
    isr: [rowId("isr", line ?? "")],
    wait: [rowId("queue", queue ?? "")],
    handler: [rowId("handler", type)],
  };
  const handler = trail.handler ? [{ ...trail.handler, kind: "handler" as const }] : [];
  const stops = [...legsOf(trail), ...handler].flatMap((part, index) => {
    const row = rowIds[part.kind].map((id) => rows.find((each) => each.id === id)).find(Boolean);
    return row ? [{ ...part, number: index + 1, y: row.top + row.height / 2, row }] : [];
  });
  const way = new Path2D();
  stops.forEach(({ startMs, endMs, y, row, kind }, index) => {
    const [left, onward] = [sheet.x(startMs), sheet.x(stops[index + 1]?.startMs ?? endMs)];
    way.lineTo(left, y);
    if (kind === "edge" || kind === "wait") {
      way.lineTo(onward, y);
      sheet.clearings.take(left, onward, y);
      return;
    }
    // Round a slice, and on from its foot, since its middle is for its label.
    way.rect(left, row.top + 1, sheet.x(endMs) - left, row.height - 2);
    way.moveTo(onward, row.top + row.height - 1);
  });
  const { pen } = sheet;
  pen.save();
  pen.lineJoin = "round";
  pen.lineWidth = 5;
  sheet.ink("--surface", "c0").stroke(way);
  pen.lineWidth = 2;
  sheet.ink("--text").stroke(way);
  pen.textAlign = "center";
  pen.font = `bold 12px ${tokens.value("--font")}`;
  let last = { x: 0, y: 0 };
  for (const { startMs, endMs, y, number, kind } of stops) {
    if (kind === "handler" || !sheet.shows(startMs, endMs)) continue;
    let x = Math.max(sheet.x(startMs) - DISC_PX - 4, DISC_PX + 1);
    if (y === last.y) x = Math.max(x, last.x + 2 * DISC_PX + 8);
    last = { x, y };
    pen.beginPath();
    pen.arc(x, y, DISC_PX, 0, 2 * Math.PI);
    sheet.ink("--text").fill();
    sheet.ink("--surface").fillText(formatNumber(number), x, y + 0.5);
    sheet.clearings.take(x - DISC_PX, x + DISC_PX, y);
  }
  pen.restore();
}

function paintSelection(sheet: Sheet, { rows, selection }: Picture): void {
  if (!selection || selection.shape === "none") return;
  if (selection.shape === "trail") {
    paintTrail(sheet, rows, selection.trail);
    return;
  }
  const left = sheet.x(selection.startMs);
  const pen = sheet.ink("--text");
  pen.fillRect(left, 0, 1, sheet.height);
  if (selection.shape === "moment") return;
  const row = rows.find(({ id }) => id === selection.row);
  if (!row) return;
  const { top, height } = bandOf(row, selection.shape === "slice" ? selection.slice.depth : 0);
  const width = sheet.x(selection.endMs) - left;
  const margin = width < 10 ? 6 : 1;
  pen.lineWidth = 2;
  pen.strokeRect(left - margin, top - 1, width + 2 * margin, height + 2);
}

export function paint(sheet: Sheet, picture: Picture): void {
  paintGround(sheet, picture);
  paintResets(sheet, picture);
  for (const row of picture.rows) {
    const lanes = picture.lanes.get(row.id) ?? [];
    // Marks go on top.
    for (const lane of lanes) if (lane.shape !== "ticks") paintLane(sheet, row, lane);
    for (const lane of lanes) if (lane.shape === "ticks") paintLane(sheet, row, lane);
  }
  paintNesting(sheet, picture);
  paintSelection(sheet, picture);
  sheet.writeLabels();
}
