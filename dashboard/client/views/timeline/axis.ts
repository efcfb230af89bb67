import { formatNumber, formatTimestamp } from "../../i18n/format.js";
import type { TimeCanvas } from "./time-canvas.js";
import { cycleMs, spanMs } from "./viewport.js";

/** The decimals of a second that tell apart moments this far from each other. */
const decimalsFor = (ms: number): number =>
  Math.min(9, Math.max(0, Math.ceil(-Math.log10(ms / 1000) - 1e-9)));

/** A moment, as finely as the present zoom can tell it. */
export function timestampAtZoom(atMs: number): string {
  return formatTimestamp(atMs, Math.max(3, decimalsFor(spanMs.value / 200)));
}

const MINUTE_MS = 60_000;
const LONG_STEPS_MS = [30_000, ...[1, 2, 5, 10, 30, 60, 120, 360].map((n) => n * MINUTE_MS)];

function gridOf({ view, pixelMs }: TimeCanvas): { stepMs: number; moments: number[] } {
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
  return formatTimestamp(atMs, decimalsFor(stepMs));
}

/** From this width on, each cycle gets a notch. */
const CYCLE_PX = 5;

export function paintAxis(canvas: TimeCanvas): void {
  const { stepMs, moments } = gridOf(canvas);
  for (const atMs of moments) {
    const x = canvas.x(atMs);
    if (x < 0) continue;
    canvas.setColour("--line-strong").fillRect(x, 4, 1, canvas.height);
    canvas.label(
      () => [labelOf(atMs, stepMs, canvas.view.toMs)],
      x,
      canvas.width,
      12,
      "--text-muted",
    );
  }
  canvas.writeLabels();
  const cycle = cycleMs.value;
  if (cycle < CYCLE_PX * canvas.pixelMs) return;
  const ctx = canvas.setColour("--text-muted");
  for (
    let count = Math.ceil(canvas.view.fromMs / cycle);
    count * cycle < canvas.view.toMs;
    count++
  ) {
    ctx.fillRect(canvas.x(count * cycle), canvas.height - 4, 1, 4);
  }
}

export function paintGrid(canvas: TimeCanvas): void {
  const ctx = canvas.setColour("--line");
  for (const atMs of gridOf(canvas).moments) ctx.fillRect(canvas.x(atMs), 0, 1, canvas.height);
}
