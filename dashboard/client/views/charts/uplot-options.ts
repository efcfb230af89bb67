// Turns a plot and its samples into what uPlot takes.
import uPlot from "uplot";
import type { Sample } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { tokens } from "../../ui/theme.js";
import { hatching, type Marker } from "../markers.js";
import type { Plot, Track } from "./plots.js";
import { t } from "./words.js";

/** What one chart shows at one moment. */
export interface ChartData {
  samples: Sample[];
  intervalMs: number;
  fromMs: number;
  toMs: number;
  nowMs: number;
  bottom: number;
  top: number;
}

type Column = (number | null)[];

/** Each track's heights, with bars standing on the bars before them. */
function heights({ tracks }: Plot, samples: Sample[]): Column[] {
  const stackHeights = samples.map(() => 0);
  return tracks.map(({ marker, read }) =>
    samples.map((sample, index) => {
      const value = read(sample);
      if (marker.draw !== "bars") return value ?? null;
      if (!value) return null;
      stackHeights[index] = (stackHeights[index] ?? 0) + value;
      return stackHeights[index];
    }),
  );
}

export function scaleOf(plot: Plot, samples: Sample[]): Pick<ChartData, "bottom" | "top"> {
  if (plot.leastTop !== undefined) return { bottom: 0, top: topOf(plot, plot.leastTop, samples) };
  const ranges = plot.tracks.flatMap(({ range }) => samples.flatMap((each) => range?.(each) ?? []));
  if (ranges.length === 0) return { bottom: 0, top: 2 };
  const low = ranges.reduce((least, { min }) => Math.min(least, min), Number.POSITIVE_INFINITY);
  const high = ranges.reduce((most, { max }) => Math.max(most, max), Number.NEGATIVE_INFINITY);
  // A value that hardly moves must not look as if it swung.
  const span = Math.max(high - low, Math.abs(high) / 10, Math.abs(low) / 10) || 2;
  const decade = 10 ** Math.floor(Math.log10(span / 2));
  const step = decade * (span / decade > 10 ? 2 : 1);
  const bottom = step * Math.floor(low / step - (low === high && low !== 0 ? 1 : 0));
  // An even number of steps, so that the middle is round too.
  return { bottom, top: bottom + 2 * step * Math.max(1, Math.ceil((high - bottom) / step / 2)) };
}

/** A round number above all the samples, whose half is round too. */
function topOf(plot: Plot, leastTop: number, samples: Sample[]): number {
  const peak = heights(plot, samples)
    .flat()
    .reduce((most: number, value) => Math.max(most, value ?? 0), 0);
  // Shares that add up to the whole may pass it by a rounding error.
  if (peak <= leastTop * 1.001) return leastTop;
  const decade = 10 ** Math.floor(Math.log10(peak));
  return decade * ([1, 2, 4, 6, 8, 10].find((digit) => digit * decade >= peak) ?? 10);
}

/** Tracks go last first, so that each bar is painted over the taller one that stands on it. */
export function dataOf(plot: Plot, { samples, intervalMs }: ChartData): uPlot.AlignedData {
  const starts = samples.map(({ atMs }) => atMs);
  // One more point gives the last interval its width.
  const columns = heights(plot, samples).map((column) => [...column, null]);
  return [[...starts, (starts.at(-1) ?? 0) + intervalMs], ...columns.reverse()];
}

function pathsOf(marker: Marker): uPlot.Series.PathBuilder {
  const point = marker.draw === "points" ? new Path2D(marker.shape) : null;
  return (chart, index) => {
    const [starts, values = []] = [chart.data[0], chart.data[index]];
    const x = (at: number) => Math.round(chart.valToPos(starts[at] ?? 0, "x", true));
    const floor = Math.round(chart.valToPos(0, "y", true));
    const [fill, stroke] = [new Path2D(), new Path2D()];
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (value == null) continue;
      const [left, right, y] = [x(at), x(at + 1), Math.round(chart.valToPos(value, "y", true))];
      if (point) {
        const size = uPlot.pxRatio * Math.min(1, Math.max(0.6, (right - left) / uPlot.pxRatio / 8));
        fill.addPath(point, { a: size, d: size, e: (left + right) / 2, f: y });
        continue;
      }
      // The smallest loss still gets a bar that can be seen.
      const height = marker.draw === "bars" ? Math.max(floor - y, uPlot.pxRatio) : floor - y;
      fill.rect(left, floor - height, right - left, height);
      if (marker.draw === "bars") continue;
      if (values[at - 1] == null) stroke.moveTo(left, y);
      stroke.lineTo(left, y);
      stroke.lineTo(right, y);
    }
    const outlined = marker.draw === "bars" && marker.fill === "hollow";
    return { fill, stroke: outlined ? fill : stroke };
  };
}

/** Within an interval it goes to any extreme that is at neither end, so that no spike is lost. */
function lineOf({ range }: Track, chartData: () => ChartData): uPlot.Series.PathBuilder {
  return (chart) => {
    const { samples, intervalMs, nowMs } = chartData();
    const stroke = new Path2D();
    const lineTo = (atMs: number, value: number): void =>
      stroke.lineTo(chart.valToPos(atMs, "x", true), chart.valToPos(value, "y", true));
    let before: number | undefined;
    for (const sample of samples) {
      const { min, max, last } = range?.(sample) ?? {};
      if (min === undefined || max === undefined || last === undefined) continue;
      const endMs = Math.max(sample.atMs, Math.min(sample.atMs + intervalMs, nowMs));
      if (before === undefined) {
        before = last === min ? max : min;
        lineTo(sample.atMs, before);
      }
      for (const extreme of [min, max]) {
        if (extreme !== before && extreme !== last) lineTo((sample.atMs + endMs) / 2, extreme);
      }
      lineTo(endMs, last);
      before = last;
    }
    return { stroke };
  };
}

function seriesOf(track: Track, chartData: () => ChartData): uPlot.Series {
  const { marker } = track;
  const colour = tokens.value(marker.colour);
  const background = tokens.value("--surface");
  const series = { paths: pathsOf(marker), points: { show: false }, stroke: colour, fill: colour };
  switch (marker.draw) {
    case "points":
      return series;
    case "line":
      return {
        ...series,
        paths: lineOf(track, chartData),
        width: 2,
        dash: marker.dash,
        fill: undefined,
      };
    case "steps":
      return { ...series, width: 2, dash: marker.dash, fill: `${colour}2a` };
    case "bars": {
      const fills = { solid: colour, hatched: hatching(colour, `${colour}40`), hollow: background };
      return { ...series, width: 1.5, fill: fills[marker.fill] };
    }
  }
}

/** Draws the limits and the resets over the tracks. */
function annotate(chart: uPlot, plot: Plot, { samples, intervalMs, top, fromMs }: ChartData): void {
  const { ctx, bbox } = chart;
  const token = tokens.value;
  const px = uPlot.pxRatio;
  const rule = (colour: string, path: string) => {
    ctx.strokeStyle = ctx.fillStyle = colour;
    ctx.stroke(new Path2D(path));
  };
  ctx.save();
  ctx.font = `600 ${11.5 * px}px ${token("--font")}`;
  ctx.textBaseline = "top";
  ctx.textAlign = "left";
  ctx.lineWidth = 1.5 * px;
  ctx.setLineDash([5 * px, 3 * px]);
  let labelled = 0;
  for (const { value, label } of plot.limits ?? []) {
    if (value > top || value === 0) continue;
    const y = chart.valToPos(value, "y", true);
    rule(token("--warning"), `M${bbox.left} ${y}h${bbox.width}`);
    labelled = Math.max(labelled, bbox.left + ctx.measureText(label).width);
    ctx.fillText(label, bbox.left + 2 * px, y - 13 * px);
  }
  const labelWidth = ctx.measureText(t().reset).width + 12 * px;
  const places = samples
    .filter(({ resets, atMs }) => resets > 0 && atMs >= fromMs)
    .map(({ atMs }) => chart.valToPos(atMs + intervalMs / 2, "x", true));
  places.forEach((x, index) => {
    rule(token("--danger"), `M${x} ${bbox.top}v${bbox.height}`);
    ctx.fill(new Path2D(`M${x} ${bbox.top + px}l${-4 * px} ${-7 * px}h${8 * px}z`));
    const room = (places[index + 1] ?? ctx.canvas.width) - x;
    if (room > labelWidth && x > labelled) ctx.fillText(t().reset, x + 7 * px, bbox.top - 13 * px);
  });
  ctx.restore();
}

const MINUTE_MS = 60_000;
const TIME_STEPS_MS = [100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 3e4, 6e4, 3e5, 6e5, 12e5, 18e5];

function timeLabel(ms: number, stepMs: number): string {
  if (stepMs < MINUTE_MS) return `${formatNumber(ms / 1000)}\u00a0s`;
  return `${formatNumber(ms / MINUTE_MS)}\u00a0min`;
}

/** `chartData` is asked at each redraw. */
export function optionsOf(
  plot: Plot,
  chartData: () => ChartData,
): Omit<uPlot.Options, "width" | "height"> {
  const token = tokens.value;
  const axis: uPlot.Axis = {
    font: `12px ${token("--font")}`,
    stroke: token("--text-muted"),
    grid: { stroke: token("--line"), width: 1 },
    ticks: { show: false },
    gap: 5,
  };
  return {
    legend: { show: false },
    padding: [14, 18, 0, 0],
    scales: {
      x: { time: false, range: () => [chartData().fromMs, chartData().toMs] },
      y: { range: () => [chartData().bottom, chartData().top] },
    },
    axes: [
      {
        ...axis,
        size: 20,
        space: 56,
        incrs: TIME_STEPS_MS,
        values: (_, splits, __, ___, stepMs) => splits.map((ms) => timeLabel(ms, stepMs)),
      },
      {
        ...axis,
        size: 54,
        splits: (_, __, bottom, top) =>
          plot.leastTop !== undefined && top > 1 && top % 2
            ? [0, top]
            : [bottom, (bottom + top) / 2, top],
        values: (_, splits) => splits.map((value) => (value ? plot.format(value) : "0")),
      },
    ],
    series: [{}, ...plot.tracks.map((track) => seriesOf(track, chartData)).reverse()],
    cursor: {
      y: false,
      points: { show: false },
      drag: { x: false, y: false },
      sync: { key: "charts" },
    },
    hooks: { draw: [(chart) => annotate(chart, plot, chartData())] },
  };
}
