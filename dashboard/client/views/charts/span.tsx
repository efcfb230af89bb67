// The stretch of time that every chart shows.
import { computed, signal } from "@preact/signals";
import type { Sample, SampleInterval, Side } from "../../../../sim/session/protocol/messages.js";
import { formatDuration } from "../../i18n/format.js";
import { series, useTopics } from "../../state/topics.js";
import { Segmented } from "../../ui/segmented.js";
import { t } from "./words.js";

interface Span {
  lengthMs: number;
  intervalMs: SampleInterval;
}

const USUAL: Span = { lengthMs: 10_000, intervalMs: 100 };
const SPANS: Span[] = [
  { lengthMs: 1000, intervalMs: 10 },
  USUAL,
  { lengthMs: 120_000, intervalMs: 1000 },
  { lengthMs: 3_600_000, intervalMs: 10_000 },
];

export const span = signal(USUAL);

/** The right edge, which moves on only as samples come: more redrawing would show nothing new. */
export const endMs = computed(() => {
  const { lengthMs, intervalMs } = span.value;
  return Math.max(lengthMs, (series.a.value.samples.at(-1)?.atMs ?? 0) + intervalMs);
});

function inSight(side: Side): Sample[] {
  const { intervalMs, samples } = series[side].value;
  if (intervalMs !== span.value.intervalMs) return [];
  const fromMs = (samples.at(-1)?.atMs ?? 0) - span.value.lengthMs;
  return samples.filter(({ atMs }) => atMs > fromMs);
}

export const shownSamples = { a: computed(() => inSight("a")), b: computed(() => inSight("b")) };

/** Feeds the charts, and lets the user choose their span. A view with charts has one of these. */
export function SpanSwitch() {
  useTopics({ series: span.value.intervalMs });
  return (
    <Segmented
      label={t().span}
      options={SPANS.map((value) => ({ value, label: formatDuration(value.lengthMs) }))}
      value={span.value}
      onChange={(value) => {
        span.value = value;
      }}
    />
  );
}
