// The large data streams, which the server sends only while a view that shows them is open.
import { computed, type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LOG_KEEPS, SAMPLES_KEPT } from "../../../sim/engine/live/views.js";
import type {
  Histogram,
  Inside,
  LogEntry,
  Sample,
  Side,
  Topics,
} from "../../../sim/session/protocol/messages.js";
import { onMessage, subscribe } from "./connection.js";
import { SIDES, viewedSide } from "./side.js";

export interface Series {
  intervalMs: number;
  samples: Sample[];
}

/** One list for each kind. `order` is the order of arrival across the lists. */
type Log = { [K in LogEntry["kind"]]: (Extract<LogEntry, { kind: K }> & { order: number })[] };

const NO_SERIES: Series = { intervalMs: 0, samples: [] };
const NO_LOG: Log = { reset: [], fault: [], mark: [], serial: [] };

/** The data received for a topic on each side. A new run starts with `initial`. */
function topic<T>(initial: T): Record<Side, Signal<T>> {
  const sides = { a: signal(initial), b: signal(initial) };
  onMessage("bench", () => {
    for (const side of SIDES) sides[side].value = initial;
  });
  return sides;
}

export const series = topic(NO_SERIES);
const insides = topic<Inside | null>(null);
const latencies = topic<Record<string, Histogram>>({});
const logs = topic(NO_LOG);

export const inside = computed(() => insides[viewedSide.value].value);
export const histograms = computed(() => latencies[viewedSide.value].value);
export const log = computed(() => logs[viewedSide.value].value);

/** Subscribes for as long as the component is mounted. */
export function useTopics(topics: Topics): void {
  useEffect(() => subscribe(topics), [JSON.stringify(topics)]);
}

onMessage("series", ({ side, intervalMs, samples }) => {
  const previous = series[side].value;
  const fromMs = samples[0]?.atMs ?? 0;
  const before = previous.intervalMs === intervalMs ? previous.samples : [];
  const joined = [...before.filter(({ atMs }) => atMs < fromMs), ...samples];
  series[side].value = { intervalMs, samples: joined.slice(-SAMPLES_KEPT) };
});

onMessage("inside", (message) => {
  insides[message.side].value = message;
});

onMessage("histograms", ({ side, latency }) => {
  latencies[side].value = latency;
});

let entriesReceived = 0;

onMessage("log", ({ side, backlog, entries }) => {
  const previous = backlog ? NO_LOG : logs[side].value;
  const numbered = entries.map((entry) => ({ ...entry, order: entriesReceived++ }));
  const appended = <K extends keyof Log>(kind: K): Log[K] => {
    const added = numbered.filter((entry) => entry.kind === kind);
    if (added.length === 0) return previous[kind];
    return [...previous[kind], ...added].slice(-LOG_KEEPS[kind]) as Log[K];
  };
  logs[side].value = {
    reset: appended("reset"),
    fault: appended("fault"),
    mark: appended("mark"),
    serial: appended("serial"),
  };
});
