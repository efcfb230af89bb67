import "uplot/dist/uPlot.min.css";
import "./charts.css";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import type { Sample, Side } from "../../../../sim/session/protocol/messages.js";
import { formatDuration, formatTimestamp } from "../../i18n/format.js";
import { viewedSide } from "../../state/side.js";
import { isWaitingToStart, nowMs } from "../../state/store.js";
import { showInTimeline } from "../../ui/navigation.js";
import { theme } from "../../ui/theme.js";
import { Swatch } from "../markers.js";
import type { Plot, Track } from "./plots.js";
import { endMs, shownSamples, timeRange } from "./time-range.js";
import { type ChartData, dataOf, optionsOf, scaleOf } from "./uplot-options.js";
import { t } from "./words.js";

/** The start of the interval under the pointer, in whichever chart it is. */
const hoveredMs = signal<number | null>(null);

interface Props {
  plot: ReadonlySignal<Plot>;
  /** Given for one of a pair, which share their scale. Any other chart shows the viewed side. */
  side?: Side;
}

const samplesOf = (side: Side | undefined): Sample[] =>
  shownSamples[side ?? viewedSide.value].value;

/** Keeps a chart drawn in `host`, at most once a frame, until the returned function is called. */
function mount(host: HTMLElement, plot: Plot, side: Side | undefined): () => void {
  const samples = computed(() => samplesOf(side));
  const scale = computed(() =>
    scaleOf(plot, side ? [...shownSamples.a.value, ...shownSamples.b.value] : samples.value),
  );
  const chartData = computed<ChartData>(() => ({
    samples: samples.value,
    intervalMs: timeRange.value.intervalMs,
    fromMs: endMs.value - timeRange.value.lengthMs,
    toMs: endMs.value,
    nowMs: nowMs.peek(),
    ...scale.value,
  }));
  const size = () => ({ width: host.clientWidth, height: host.clientHeight });
  let drawn = chartData.peek();
  const chart = new uPlot(
    { ...optionsOf(plot, () => drawn), ...size() },
    dataOf(plot, drawn),
    host,
  );

  const pointer = (): number | null => {
    const { left = -1 } = chart.cursor;
    return left < 0 ? null : chart.posToVal(left, "x");
  };
  chart.hooks.setCursor = [
    () => {
      const atMs = pointer();
      hoveredMs.value = atMs === null ? null : atMs - (atMs % drawn.intervalMs);
    },
  ];
  chart.over.addEventListener("click", () => {
    const atMs = pointer();
    if (atMs === null || atMs > nowMs.peek()) return;
    if (side) viewedSide.value = side;
    showInTimeline(atMs);
  });

  let frame = 0;
  const stop = effect(() => {
    chartData.value;
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      drawn = chartData.peek();
      chart.setData(dataOf(plot, drawn));
    });
  });
  const resizes = new ResizeObserver(() => chart.setSize(size()));
  resizes.observe(host);
  return () => {
    stop();
    cancelAnimationFrame(frame);
    resizes.disconnect();
    chart.destroy();
    hoveredMs.value = null;
  };
}

function summarise({ summary }: Plot, { read }: Track, samples: Sample[]): number | undefined {
  const values = samples.flatMap((sample) => read(sample) ?? []);
  if (values.length === 0) return undefined;
  if (summary === "max") return Math.max(...values);
  if (summary === "last") return values.at(-1);
  const sum = values.reduce((total, value) => total + value);
  return summary === "sum" ? sum : sum / values.length;
}

/** One quantity against time, with the resets marked. A click opens that time in the timeline. */
export function Chart({ plot: source, side }: Props) {
  const plot = source.value;
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => mount(host.current as HTMLElement, plot, side), [plot, side, theme.value]);

  const samples = samplesOf(side);
  const hovered = samples.filter(({ atMs }) => atMs === hoveredMs.value);
  const title = side ? `${side.toUpperCase()} · ${plot.title}` : plot.title;
  const resets = samples.reduce((count, sample) => count + sample.resets, 0);
  const blank = plot.tracks.every(({ read }) => samples.every((each) => read(each) === undefined));
  return (
    <figure class={plot.leastTop === undefined ? "chart fitted" : "chart"} aria-label={title}>
      <figcaption>
        <h2>{title}</h2>
        <span class="caption-text">
          {hovered[0] ? t().at(formatTimestamp(hovered[0].atMs, 2)) : t().summaries[plot.summary]}
        </span>
        <ul class="chart-legend">
          {plot.tracks.map((track, index) => {
            const value = summarise(plot, track, hovered.length > 0 ? hovered : samples);
            return (
              <li key={index}>
                <Swatch marker={track.marker} />
                <span class="name">{track.label}</span>{" "}
                <b>{value === undefined ? formatDuration(null) : plot.format(value)}</b>
              </li>
            );
          })}
        </ul>
      </figcaption>
      <div class="plot">
        <div
          ref={host}
          role="img"
          aria-label={t().picture(title, formatDuration(timeRange.value.lengthMs), resets)}
        />
        {blank && samples.length > 0 && !isWaitingToStart.value && plot.blank && (
          <p class="caption-text">{plot.blank}</p>
        )}
      </div>
    </figure>
  );
}
