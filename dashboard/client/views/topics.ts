// The bulky streams, which the server sends only while a view that shows them is open.
import { batch, type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LOG_KEEPS, SAMPLES_KEPT } from "../../../sim/engine/live/views.js";
import type { Histogram, Inside, LogEntry, Sample, Side, Topics } from "../../messages.js";
import { onMessage, subscribe } from "../connection.js";

export interface Series {
  intervalMs: number;
  samples: Sample[];
}

/** Each kind apart. `order` puts entries of one instant back as they came. */
type Log = { [K in LogEntry["kind"]]: (Extract<LogEntry, { kind: K }> & { order: number })[] };

const NO_SERIES: Series = { intervalMs: 0, samples: [] };
const NO_LOG: Log = { reset: [], fault: [], mark: [], serial: [] };

export const series: Record<Side, Signal<Series>> = {
  a: signal(NO_SERIES),
  b: signal(NO_SERIES),
};
export const inside = signal<Inside | null>(null);
export const histograms = signal<Record<string, Histogram>>({});
export const log = signal(NO_LOG);

/** Subscribes for as long as the component is mounted. */
export function useTopics(topics: Topics): void {
  useEffect(() => subscribe(topics), [JSON.stringify(topics)]);
}

onMessage("bench", () =>
  batch(() => {
    series.a.value = series.b.value = NO_SERIES;
    inside.value = null;
    histograms.value = {};
    log.value = NO_LOG;
  }),
);

onMessage("series", ({ side, intervalMs, samples }) => {
  const held = series[side].value;
  const fromMs = samples[0]?.atMs ?? 0;
  const before = held.intervalMs === intervalMs ? held.samples : [];
  const joined = [...before.filter(({ atMs }) => atMs < fromMs), ...samples];
  series[side].value = { intervalMs, samples: joined.slice(-SAMPLES_KEPT) };
});

onMessage("inside", (message) => {
  if (message.side === "a") inside.value = message;
});

onMessage("histograms", ({ side, latency }) => {
  if (side === "a") histograms.value = latency;
});

let entriesHeard = 0;

onMessage("log", ({ side, backlog, entries }) => {
  if (side !== "a") return;
  const held = backlog ? NO_LOG : log.value;
  const numbered = entries.map((entry) => ({ ...entry, order: entriesHeard++ }));
  const grown = <K extends keyof Log>(kind: K): Log[K] => {
    const fresh = numbered.filter((entry) => entry.kind === kind);
    if (fresh.length === 0) return held[kind];
    return [...held[kind], ...fresh].slice(-LOG_KEEPS[kind]) as Log[K];
  };
  log.value = {
    reset: grown("reset"),
    fault: grown("fault"),
    mark: grown("mark"),
    serial: grown("serial"),
  };
});
