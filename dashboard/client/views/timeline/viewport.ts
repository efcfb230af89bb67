// Which time range of the run the timeline shows.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Timeline } from "../../../../sim/session/protocol/messages.js";
import { onMessage } from "../../state/connection.js";
import { openingZoomMs } from "../../state/lesson-end.js";
import { onViewedRunChange, viewed } from "../../state/side.js";
import { bench, nowMs, status } from "../../state/store.js";
import { openTab, requestedTime } from "../../ui/navigation.js";

export interface TimeRange {
  fromMs: number;
  toMs: number;
}

const DEFAULT_SPAN_MS = 1000;
const FEWEST_CYCLES = 16;
/** The share of the width that is left free after the present. */
const AHEAD = 0.03;

export const cycleMs = computed(() => 1000 / (bench.value?.scenario.chip.clockHz ?? 1e6));

const openingSpanMs = computed(() => openingZoomMs.value ?? DEFAULT_SPAN_MS);

export const spanMs = signal(DEFAULT_SPAN_MS);
/** The left edge, or null while the view moves along with the present. */
export const fixedStartMs = signal<number | null>(null);
/** The server's last `timeline` reply, which is scaled to fit the view until the next one. */
export const timelineData = signal<Timeline | null>(null);

/** The view as it is when its right edge keeps up with that moment. */
export function viewUpTo(endMs: number): TimeRange {
  const fromMs = fixedStartMs.value ?? Math.max(0, endMs - (1 - AHEAD) * spanMs.value);
  return { fromMs, toMs: fromMs + spanMs.value };
}

export const view = computed(() => viewUpTo(timelineData.value?.toMs ?? nowMs.value));

/** Following a longer span would cost the server a replay of the whole run for every frame. */
const longestFollowedMs = computed(() => {
  const { atMs = 0, forgottenMs = -1 } = viewed.value ?? {};
  if (forgottenMs < 0 || status.value !== "running") return Number.POSITIVE_INFINITY;
  // Well within what the server keeps, which moves on while a request is on its way.
  const safeMs = Math.max(1, (atMs - forgottenMs) / 2);
  const decade = 10 ** Math.floor(Math.log10(safeMs));
  return decade * ([5, 2].find((digit) => digit * decade <= safeMs) ?? 1);
});

/** The span that was in use before `longestFollowedMs` reduced it, until the user zooms. */
let spanToRestoreMs: number | null = null;

effect(() => {
  if (fixedStartMs.value !== null || status.value !== "running") return;
  const longestMs = longestFollowedMs.value;
  if (spanMs.value > longestMs) {
    spanToRestoreMs ??= spanMs.value;
    spanMs.value = longestMs;
  } else if (spanToRestoreMs !== null && longestMs >= 2 * spanToRestoreMs) {
    // Only with room to spare, or a run on the borderline would zoom in and out.
    setSpan(spanToRestoreMs);
  }
});

function setSpan(lengthMs: number): void {
  spanToRestoreMs = null;
  spanMs.value = lengthMs;
}

function allowedSpan(wantedMs: number): number {
  const longest = Math.max(10 * DEFAULT_SPAN_MS, 1.5 * nowMs.value);
  return Math.min(Math.max(wantedMs, FEWEST_CYCLES * cycleMs.value), longest);
}

function fixView(fromMs: number, lengthMs: number): void {
  batch(() => {
    setSpan(lengthMs);
    fixedStartMs.value = Math.max(0, Math.min(fromMs, nowMs.value - lengthMs / 10));
  });
}

/** Moves later by that share of the width. */
export function pan(share: number): void {
  fixView(view.value.fromMs + share * spanMs.value, spanMs.value);
}

/** Multiplies the span. What is at `anchor`, a share of the width, stays where it is. */
export function zoom(factor: number, anchor: number): void {
  const lengthMs = allowedSpan(factor * spanMs.value);
  fixView(view.value.fromMs + anchor * (spanMs.value - lengthMs), lengthMs);
}

/** Zooms about a time if it is visible, and otherwise about the present or the middle. */
export function zoomAbout(factor: number, atMs: number | undefined): void {
  const anchor = ((atMs ?? Number.NaN) - view.value.fromMs) / spanMs.value;
  const lengthMs = allowedSpan(factor * spanMs.value);
  if (fixedStartMs.value === null && lengthMs <= longestFollowedMs.value) setSpan(lengthMs);
  else if (fixedStartMs.value === null) zoom(factor, 1);
  else zoom(factor, anchor >= 0 && anchor <= 1 ? anchor : 0.5);
}

export function centreOn(atMs: number): void {
  fixView(atMs - spanMs.value / 2, spanMs.value);
}

/** Opens the timeline on that range, with a margin on each side. */
export function showRange(fromMs: number, toMs: number): void {
  const lengthMs = allowedSpan(1.4 * (toMs - fromMs));
  fixView((fromMs + toMs - lengthMs) / 2, lengthMs);
  openTab("timeline");
}

export function showWholeRun(): void {
  fixView(0, allowedSpan(nowMs.value / (1 - AHEAD)));
}

export function followPresent(follow: boolean): void {
  fixedStartMs.value = follow ? null : view.value.fromMs;
}

requestedTime.subscribe((wanted) => {
  if (wanted) fixView(wanted.atMs - 0.6 * openingSpanMs.value, openingSpanMs.value);
});

onViewedRunChange(() => {
  timelineData.value = null;
});

// The other side is shown at the same moment, but a new run from its present.
onMessage("bench", () => {
  fixedStartMs.value = null;
});

// A zoom that suited one lab says nothing of the next.
computed(() => `${bench.value?.lab} ${bench.value?.scenarioFile} ${openingSpanMs.value}`).subscribe(
  () => {
    setSpan(openingSpanMs.value);
  },
);
