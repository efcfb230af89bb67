// What each chart shows of the samples.
import { computed } from "@preact/signals";
import type { Sample, ValueRange } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatNumber, formatPercent } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { common } from "../../i18n/words.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { bench, getOwn, state } from "../../state/store.js";
import {
  eventMarker,
  eventTypes,
  LOSS_MARKERS,
  type Marker,
  nthPoints,
  nthSteps,
  shownLossPlaces,
} from "../markers.js";
import { t } from "./words.js";

export interface Track {
  label: string;
  marker: Marker;
  read(sample: Sample): number | undefined;
  /** For a line, which passes through the extremes of each interval. */
  range?(sample: Sample): ValueRange | undefined;
}

export interface Plot {
  title: string;
  /** Those drawn as bars are stacked, the first at the bottom. */
  tracks: Track[];
  /** How the legend sums up a track. */
  summary: "max" | "sum" | "mean" | "last";
  format(value: number): string;
  /** The scale reaches at least this high, so that small values look small. With none, it fits the tracks at both ends. */
  leastTop?: number;
  /** Levels that cannot be passed. */
  limits?: { value: number; label: string }[];
  /** What to say when there is nothing to draw. */
  blank?: string;
}

/** More than this cannot be told apart, so the rest are drawn as one. */
export const MOST_TRACKS = 7;

function named(
  names: string[],
  describe: (name: string) => string,
  marker: (name: string, index: number) => Marker,
  figures: (sample: Sample) => Record<string, number>,
): Track[] {
  const apart = names.length > MOST_TRACKS ? MOST_TRACKS - 1 : names.length;
  return names.slice(0, MOST_TRACKS).map((name, index) => {
    const members = index < apart ? [name] : names.slice(apart);
    return {
      label: index < apart ? describe(name) : common().more(members.length),
      marker: marker(name, index),
      read(sample) {
        const values = members.flatMap((member) => getOwn(figures(sample), member) ?? []);
        return values.length > 0 ? Math.max(...values) : undefined;
      },
    };
  });
}

const queues = deepComputed(() =>
  [state.value, state.value?.b].flatMap((side) =>
    Object.entries(side?.queues ?? {}).map(([name, { capacity }]) => ({ name, capacity })),
  ),
);

/** The capacity of a queue that is meant never to fill would flatten the chart. */
const LARGEST_CAPACITY_SHOWN = 64;

export const depthPlot = computed<Plot>(() => {
  const names = [...new Set(queues.value.map(({ name }) => name))];
  const capacities = [...new Set(queues.value.map(({ capacity }) => capacity))];
  const tracks = named(
    names,
    label().queue,
    (_, index) => nthSteps(index),
    (sample) => sample.depth,
  );
  return {
    title: t().depth,
    tracks: tracks.map((track) => ({ ...track, read: (sample) => track.read(sample) ?? 0 })),
    summary: "max",
    format: formatNumber,
    leastTop: Math.max(2, ...capacities.filter((slots) => slots <= LARGEST_CAPACITY_SHOWN)),
    limits: capacities.map((value) => ({ value, label: t().capacity(formatNumber(value)) })),
    blank: t().noQueue,
  };
});

function stillWaiting(ageMs: (sample: Sample) => number): Track {
  return {
    label: t().oldest,
    marker: { draw: "steps", colour: "--text-muted", dash: [], shaded: true },
    read: (sample) => ageMs(sample) || undefined,
  };
}

export const latencyPlot = computed<Plot>(() => ({
  title: t().latency,
  tracks: [
    ...named(eventTypes.value, label().event, eventMarker, (sample) => sample.latencyMs),
    // Behind a stuck handler no other starts, so only this shows the latency that is building up.
    stillWaiting((sample) => sample.waitingMs),
  ],
  summary: "max",
  format: formatDuration,
  leastTop: 2,
  blank: t().noEvents,
}));

export const responsePlot = computed<Plot>(() => ({
  title: t().response,
  tracks: [
    ...named(
      Object.keys(bench.value?.scenario.probes ?? {}),
      label().probe,
      (_, index) => nthPoints(index),
      (sample) => sample.responseMs,
    ),
    stillWaiting((sample) => sample.unansweredMs),
  ],
  summary: "max",
  format: formatDuration,
  leastTop: 2,
  blank: t().noResponses,
}));

export const lossPlot = computed<Plot>(() => ({
  title: t().losses,
  tracks: shownLossPlaces.value.map((place) => ({
    label: common().lostAt[place],
    marker: LOSS_MARKERS[place],
    read: (sample) => sample.lost[place],
  })),
  summary: "sum",
  format: formatNumber,
  leastTop: 4,
}));

export const cpuPlot = computed<Plot>(() => ({
  title: t().cpu,
  tracks: [
    {
      label: t().isr,
      marker: { draw: "bars", colour: "--series-6", fill: "solid" },
      read: (sample) => sample.cpu.isr,
    },
    {
      label: t().main,
      marker: { draw: "bars", colour: "--series-3", fill: "hatched" },
      read: (sample) => sample.cpu.main,
    },
  ],
  summary: "mean",
  format: formatPercent,
  leastTop: 1,
}));
