// The time range that every chart shows.
import { computed, signal } from "@preact/signals";
import type { Sample, SampleInterval, Side } from "../../../../sim/session/protocol/messages.js";
import { formatDuration } from "../../i18n/format.js";
import { openingZoomMs } from "../../state/lesson-end.js";
import { series, useTopics } from "../../state/topics.js";
import { Segmented } from "../../ui/segmented.js";
import { t } from "./words.js";

interface TimeRange {
  lengthMs: number;
  intervalMs: SampleInterval;
}

const DEFAULT_RANGE: TimeRange = { lengthMs: 10_000, intervalMs: 100 };
const LONGEST_RANGE: TimeRange = { lengthMs: 3_600_000, intervalMs: 10_000 };
const TIME_RANGES: TimeRange[] = [
  { lengthMs: 1000, intervalMs: 10 },
  DEFAULT_RANGE,
  { lengthMs: 120_000, intervalMs: 1000 },
  LONGEST_RANGE,
];
const FEWEST_SAMPLES = 5;

const zoomMs = computed(() => openingZoomMs.value ?? DEFAULT_RANGE.lengthMs);

/** The scenario's own zoom, sampled like the first of the usual ranges that is as long. */
const openingRange = computed((): TimeRange => {
  const lengthMs = zoomMs.value;
  const usual = TIME_RANGES.find((range) => range.lengthMs >= lengthMs) ?? LONGEST_RANGE;
  const within = Math.max(FEWEST_SAMPLES * usual.intervalMs, Math.min(lengthMs, usual.lengthMs));
  return within === usual.lengthMs ? usual : { ...usual, lengthMs: within };
});

const offered = computed(() =>
  [...new Set([openingRange.value, ...TIME_RANGES])].sort((a, b) => a.lengthMs - b.lengthMs),
);

export const timeRange = signal(DEFAULT_RANGE);

openingRange.subscribe((range) => {
  timeRange.value = range;
});

/** The right edge, which moves on only as samples come: more redrawing would show nothing new. */
export const endMs = computed(() => {
  const { lengthMs, intervalMs } = timeRange.value;
  return Math.max(lengthMs, (series.a.value.samples.at(-1)?.atMs ?? 0) + intervalMs);
});

function visibleSamples(side: Side): Sample[] {
  const { intervalMs, samples } = series[side].value;
  if (intervalMs !== timeRange.value.intervalMs) return [];
  const fromMs = (samples.at(-1)?.atMs ?? 0) - timeRange.value.lengthMs;
  return samples.filter(({ atMs }) => atMs > fromMs);
}

export const shownSamples = {
  a: computed(() => visibleSamples("a")),
  b: computed(() => visibleSamples("b")),
};

/** Feeds the charts, and lets the user choose their span. A view with charts has one of these. */
export function TimeRangeSwitch() {
  useTopics({ series: timeRange.value.intervalMs });
  return (
    <Segmented
      label={t().timeRange}
      options={offered.value.map((value) => ({ value, label: formatDuration(value.lengthMs) }))}
      value={timeRange.value}
      onChange={(value) => {
        timeRange.value = value;
      }}
    />
  );
}
