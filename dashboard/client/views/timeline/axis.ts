import { formatMoment, formatNumber } from "../../i18n/format.js";
import type { Sheet } from "./sheet.js";
import { cycleMs, spanMs } from "./viewport.js";

/** The decimals of a second that tell apart moments this far from each other. */
const decimalsFor = (ms: number): number =>
  Math.min(9, Math.max(0, Math.ceil(-Math.log10(ms / 1000) - 1e-9)));

/** A moment, as finely as the present zoom can tell it. */
export function momentAtZoom(atMs: number): string {
  return formatMoment(atMs, Math.max(3, decimalsFor(spanMs.value / 200)));
}

const MINUTE_MS = 60_000;
const LONG_STEPS_MS = [30_000, ...[1, 2, 5, 10, 30, 60, 120, 360].map((n) => n * MINUTE_MS)];

function gridOf({ view, pixelMs }: Sheet): { stepMs: number; moments: number[] } {
  // Labels grow with the zoom, and need more room.
  const leastMs = pixelMs * (64 + 7 * decimalsFor(100 * pixelMs));
  const decade = 10 ** Math.floor(Math.log10(leastMs));
  const steps = leastMs > 20_000 ? LONG_STEPS_MS : [1, 2, 5].map((digit) => digit * decade);
  const stepMs = steps.find((step) => step >= leastMs) ?? 10 * decade;
  const first = Math.floor(view.fromMs / stepMs);
  const length = Math.ceil(view.toMs / stepMs) - first;
  return { stepMs, moments: Array.from({ length }, (_, index) => (first + index) * stepMs) };
}

/** The first second is told in milliseconds, as paper exercises are. */
function labelOf(atMs: number, stepMs: number, lastMs: number): string {
  if (lastMs < 1000) return `${formatNumber(atMs, 6)}\u00a0ms`;
  if (stepMs >= MINUTE_MS) return `${formatNumber(atMs / MINUTE_MS)}\u00a0min`;
  return formatMoment(atMs, decimalsFor(stepMs));
}

/** From this width on, each cycle gets a notch. */
const CYCLE_PX = 5;

export function paintAxis(sheet: Sheet): void {
  const { stepMs, moments } = gridOf(sheet);
  for (const atMs of moments) {
    const x = sheet.x(atMs);
    if (x < 0) continue;
    sheet.ink("--line-strong").fillRect(x, 4, 1, sheet.height);
    sheet.label(() => [labelOf(atMs, stepMs, sheet.view.toMs)], x, sheet.width, 12, "--text-soft");
  }
  sheet.writeLabels();
  const cycle = cycleMs.value;
  if (cycle < CYCLE_PX * sheet.pixelMs) return;
  const pen = sheet.ink("--text-soft");
  for (let count = Math.ceil(sheet.view.fromMs / cycle); count * cycle < sheet.view.toMs; count++) {
    pen.fillRect(sheet.x(count * cycle), sheet.height - 4, 1, 4);
  }
}

export function paintGrid(sheet: Sheet): void {
  const pen = sheet.ink("--line");
  for (const atMs of gridOf(sheet).moments) pen.fillRect(sheet.x(atMs), 0, 1, sheet.height);
}
