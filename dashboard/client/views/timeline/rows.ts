// Gathers the server's lanes into rows, from top to bottom in the order in which an event travels.
import { computed, signal } from "@preact/signals";
import { devicesOf } from "../../../../sim/engine/checks/check.js";
import type { Lane, Timeline } from "../../../../sim/session/protocol/messages.js";
import { parts } from "../../board/wiring.js";
import { onMessage } from "../../state/connection.js";
import { viewed } from "../../state/side.js";
import { bench, catalogue, getOwn } from "../../state/store.js";
import { valueNamed } from "../device-values.js";
import { timelineData } from "./viewport.js";

/** Each kind of row, with the group that it is listed under. */
export const GROUPS = {
  value: "devices",
  text: "devices",
  pin: "pins",
  isr: "isrs",
  queue: "queues",
  handler: "handlers",
  phase: "loop",
  call: "loop",
  frame: "loop",
  masked: "cpu",
  sleep: "cpu",
  feed: "chip",
  reset: "chip",
  mark: "chip",
} as const;

type RowKind = keyof typeof GROUPS;

export interface Row {
  id: string;
  kind: RowKind;
  /** The pin, line, queue or event type. Empty for a kind that has only one row. */
  name: string;
  /** For a value, whose name is "DEVICE.VALUE". */
  device?: string;
  /** Its height, in plain rows. */
  units: number;
}

/** A row, and where it lies on the canvas. */
export interface PlacedRow extends Row {
  top: number;
  height: number;
}

const ROW_OF_LANE: Record<Lane["kind"], RowKind | null> = {
  // A device's pin already tells what it does.
  device: null,
  value: "value",
  text: "text",
  pwm: "pin",
  pin: "pin",
  request: "isr",
  lost: "isr",
  overrun: "isr",
  isr: "isr",
  depth: "queue",
  drop: "queue",
  merge: "queue",
  handler: "handler",
  phase: "phase",
  call: "call",
  frame: "frame",
  masked: "masked",
  sleep: "sleep",
  feed: "feed",
  reset: "reset",
  fault: "reset",
  hung: "reset",
  mark: "mark",
};

const KINDS = Object.keys(GROUPS);
const NAMED: RowKind[] = ["value", "text", "pin", "isr", "queue", "handler"];
const ALWAYS: RowKind[] = ["masked", "sleep", "feed", "reset"];
const MOST_ROWS = 150;
export const DEEPEST_CALL = 6;
const UNIT_PX = { least: 18, most: 40 };

export const rowId = (kind: RowKind, name = ""): string => `${kind} ${name}`;

function rowOf(lane: Lane): Row | null {
  const kind = ROW_OF_LANE[lane.kind];
  if (!kind) return null;
  const name = NAMED.includes(kind) ? lane.name : "";
  let units = kind === "queue" || kind === "value" ? 2 : 1;
  if (kind === "call" && lane.shape === "slices") {
    for (const { depth } of lane.slices) units = Math.max(units, Math.min(depth + 1, DEEPEST_CALL));
  }
  return {
    id: rowId(kind, name),
    kind,
    name,
    units,
    ...(lane.kind === "value" && { device: lane.device }),
  };
}

export const lanesByRow = computed(() => {
  const rows = new Map<string, Lane[]>();
  for (const lane of timelineData.value?.lanes ?? []) {
    const id = rowOf(lane)?.id;
    if (id) rows.set(id, [...(rows.get(id) ?? []), lane]);
  }
  return rows;
});

type Seen = ReadonlyMap<string, Row & { quiet: boolean }>;

const FIRST_ROWS: Seen = new Map(
  ALWAYS.map((kind) => [rowId(kind), { id: rowId(kind), kind, name: "", units: 1, quiet: false }]),
);

/** A row that has once been seen stays for the rest of the run, so that nothing jumps on a zoom. */
const seen = signal(FIRST_ROWS);

/** About how long pins float after a reset, until firmware has set them up. */
const BOOT_MS = 2;

/** A pin that has held one level, boots apart, has nothing to show. Nor has a value that never moved. */
function isQuiet(lane: Lane, { lanes, fromMs, toMs }: Timeline): boolean {
  if (lane.kind === "value") {
    const { min = 0, max = 0 } =
      getOwn(
        getOwn(viewed.peek()?.devices, lane.device)?.values,
        valueNamed(lane.name, lane.device).value,
      ) ?? {};
    return min === max && lane.pieces.every((piece) => piece.min === min && piece.max === min);
  }
  if (lane.kind !== "pin") return false;
  const resets = lanes.flatMap((each) => (each.kind === "reset" ? each.ticks : []));
  const boots = [0, ...resets.map(({ atMs }) => atMs)];
  // When zoomed out, the changes around a boot merge into a stretch of a pixel or two.
  const nearMs = BOOT_MS + (toMs - fromMs) / 250;
  const settled = lane.levels.filter(
    ({ startMs, endMs }) => !boots.some((atMs) => startMs > atMs - nearMs && endMs < atMs + nearMs),
  );
  const level = settled[0]?.min;
  return settled.every(({ floating, min, max }) => !floating && min === level && max === level);
}

/** The loop masks to check its queue, which under ideal timing takes no time and is only noise. */
function isIdleMask(lane: Lane): boolean {
  return lane.shape === "slices" && lane.slices.every(({ busyMs }) => busyMs === 0);
}

timelineData.subscribe((timeline) => {
  if (!timeline) return;
  const rows = new Map(seen.value);
  let grew = false;
  for (const lane of timeline.lanes) {
    const row = rowOf(lane);
    if (!row || (row.kind === "masked" && isIdleMask(lane))) continue;
    const known = rows.get(row.id);
    const quiet = known?.quiet !== false && isQuiet(lane, timeline);
    if (known ? known.quiet === quiet && known.units >= row.units : rows.size >= MOST_ROWS)
      continue;
    rows.set(row.id, { ...row, quiet });
    grew = true;
  }
  if (grew) seen.value = rows;
});

// A lab that folds the board away is not about the chip, so it gets only the rows that it uses.
onMessage("bench", ({ opening }) => {
  seen.value = opening.board ? FIRST_ROWS : new Map();
});

/** A lamp that never lights may be the very reason why a check fails, so its pin always has a row. */
const checkedPins = computed(() => {
  const { checks = {} } = bench.value?.scenario ?? {};
  const named = Object.values(checks).flatMap(devicesOf);
  return new Set(
    parts.value
      .filter(({ name }) => named.includes(name))
      .flatMap(({ leads }) => leads.map(({ pin }) => pin)),
  );
});

export const quietPinsShown = signal(false);

/** The height that the rows may share. If they need more, they scroll. */
export const availableHeightPx = signal(0);

export const rows = computed<PlacedRow[]>(() => {
  const lines = catalogue.value?.lines ?? [];
  const shown = [...seen.value.values()]
    .filter(({ quiet, name }) => !quiet || quietPinsShown.value || checkedPins.value.has(name))
    .sort(
      (a, b) =>
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        lines.indexOf(a.name) - lines.indexOf(b.name) ||
        a.name.localeCompare(b.name),
    );
  const fitting = Math.floor(
    availableHeightPx.value / shown.reduce((sum, { units }) => sum + units, 0),
  );
  const unitPx = Math.min(Math.max(fitting, UNIT_PX.least), UNIT_PX.most);
  let bottom = 0;
  return shown.map((row) => {
    const top = bottom;
    bottom += row.units * unitPx;
    return { ...row, top, height: bottom - top };
  });
});
