// Which stretch of the run the timeline shows.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Timeline } from "../../../../sim/session/protocol/messages.js";
import { onMessage } from "../../state/connection.js";
import { onOtherRun, viewed } from "../../state/side.js";
import { bench, state, status } from "../../state/store.js";
import { openTab, wantedMoment } from "../../ui/navigation.js";

export interface Stretch {
  fromMs: number;
  toMs: number;
}

const USUAL_SPAN_MS = 1000;
const FEWEST_CYCLES = 16;
/** The share of the width that is left free after the present. */
const AHEAD = 0.03;

export const nowMs = computed(() => state.value?.atMs ?? 0);
export const cycleMs = computed(() => 1000 / (bench.value?.scenario.chip.clockHz ?? 1e6));

export const spanMs = signal(USUAL_SPAN_MS);
/** The left edge, or null while the view moves along with the present. */
export const heldMs = signal<number | null>(null);
/** What the server last drew, which is stretched to fit until its successor comes. */
export const drawing = signal<Timeline | null>(null);

/** The view as it is when its right edge keeps up with that moment. */
export function viewUpTo(endMs: number): Stretch {
  const fromMs = heldMs.value ?? Math.max(0, endMs - (1 - AHEAD) * spanMs.value);
  return { fromMs, toMs: fromMs + spanMs.value };
}

export const view = computed(() => viewUpTo(drawing.value?.toMs ?? nowMs.value));

/** Following a longer span would cost the server a replay of the whole run for every frame. */
const longestFollowedMs = computed(() => {
  const { atMs = 0, forgottenMs = -1 } = viewed.value ?? {};
  if (forgottenMs < 0 || status.value !== "running") return Number.POSITIVE_INFINITY;
  // Well within what the server keeps, which moves on while a question is on its way.
  const safeMs = Math.max(1, (atMs - forgottenMs) / 2);
  const decade = 10 ** Math.floor(Math.log10(safeMs));
  return decade * ([5, 2].find((digit) => digit * decade <= safeMs) ?? 1);
});

/** The span that was in use before a busy stretch cut it down, until the user zooms. */
let owedSpanMs: number | null = null;

effect(() => {
  if (heldMs.value !== null || status.value !== "running") return;
  const longestMs = longestFollowedMs.value;
  if (spanMs.value > longestMs) {
    owedSpanMs ??= spanMs.value;
    spanMs.value = longestMs;
  } else if (owedSpanMs !== null && longestMs >= 2 * owedSpanMs) {
    // Only with room to spare, or a run on the borderline would zoom in and out.
    setSpan(owedSpanMs);
  }
});

function setSpan(lengthMs: number): void {
  owedSpanMs = null;
  spanMs.value = lengthMs;
}

function allowedSpan(wantedMs: number): number {
  const longest = Math.max(10 * USUAL_SPAN_MS, 1.5 * nowMs.value);
  return Math.min(Math.max(wantedMs, FEWEST_CYCLES * cycleMs.value), longest);
}

function hold(fromMs: number, lengthMs: number): void {
  batch(() => {
    setSpan(lengthMs);
    heldMs.value = Math.max(0, Math.min(fromMs, nowMs.value - lengthMs / 10));
  });
}

/** Moves later by that share of the width. */
export function pan(share: number): void {
  hold(view.value.fromMs + share * spanMs.value, spanMs.value);
}

/** Multiplies the span. What is at `anchor`, a share of the width, stays where it is. */
export function zoom(factor: number, anchor: number): void {
  const lengthMs = allowedSpan(factor * spanMs.value);
  hold(view.value.fromMs + anchor * (spanMs.value - lengthMs), lengthMs);
}

/** Zooms about a moment if it is in sight, and otherwise about the present or the middle. */
export function zoomAbout(factor: number, atMs: number | undefined): void {
  const anchor = ((atMs ?? Number.NaN) - view.value.fromMs) / spanMs.value;
  const lengthMs = allowedSpan(factor * spanMs.value);
  if (heldMs.value === null && lengthMs <= longestFollowedMs.value) setSpan(lengthMs);
  else if (heldMs.value === null) zoom(factor, 1);
  else zoom(factor, anchor >= 0 && anchor <= 1 ? anchor : 0.5);
}

export function centreOn(atMs: number): void {
  hold(atMs - spanMs.value / 2, spanMs.value);
}

/** Opens the timeline on that stretch, with a margin on each side. */
export function showStretch(fromMs: number, toMs: number): void {
  const lengthMs = allowedSpan(1.4 * (toMs - fromMs));
  hold((fromMs + toMs - lengthMs) / 2, lengthMs);
  openTab("timeline");
}

export function showWholeRun(): void {
  hold(0, allowedSpan(nowMs.value / (1 - AHEAD)));
}

export function followPresent(follow: boolean): void {
  heldMs.value = follow ? null : view.value.fromMs;
}

wantedMoment.subscribe((wanted) => {
  if (wanted) hold(wanted.atMs - 0.6 * USUAL_SPAN_MS, USUAL_SPAN_MS);
});

onOtherRun(() => {
  drawing.value = null;
});

// The other side is shown at the same moment, but a new run from its present.
onMessage("bench", () => {
  heldMs.value = null;
});

// A zoom that suited one lab says nothing of the next.
computed(() => `${bench.value?.lab} ${bench.value?.scenarioFile}`).subscribe(() => {
  setSpan(USUAL_SPAN_MS);
});
