// A plot as inline SVG. Series differ in dash and marker as well as colour, so that they print.
import { MS_PER_UNIT, timeUnit } from "../../engine/duration.js";
import type { Unit } from "../../experiments/measures.js";
import { type Figures, PAGE_UNITS } from "./figures.js";
import { type Content, html, type Markup } from "./markup.js";

export interface Series {
  name: string;
  /** In order of x. */
  points: readonly (readonly [x: number, y: number])[];
}

export interface Plot {
  title: string;
  series: readonly Series[];
  /** "steps" holds each value until the next, and "joined" is dots with a line through them. */
  shape: "dots" | "steps" | "joined";
  unit: Unit;
  x: Axis;
  /** Places on the x axis to point out. */
  rules?: readonly { x: number; label: string }[];
}

export interface Axis {
  from: number;
  to: number;
  ticks: { at: number; label: string }[];
}

const [WIDTH, HEIGHT] = [830, 160];
const [LEFT, RIGHT, TOP, BOTTOM] = [62, WIDTH - 26, 16, HEIGHT - 22];
const COLOURS = ["#0b68b0", "#b85500", "#08775a", "#9a3f92", "#7a6500", "#5451c8"];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];
/** Each is drawn from its centre: a disc, a cross, a triangle, a square and a diamond. */
const MARKERS = [
  "m-1.6 0a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0",
  "m-2.5-2.5l5 5m0-5l-5 5",
  "m0-2.6l2.4 4.2h-4.8z",
  "m-2-2h4v4h-4z",
  "m0-3l3 3l-3 3l-3-3z",
];
/** Two rules' labels closer than this would overlap. */
const LABEL_WIDTH = 110;

/** From 0 to `most`, with about `count` round ticks. With `cover`, it ends on a tick. */
export function axisUpTo(
  most: number,
  unit: Unit,
  figures: Figures,
  count: number,
  cover = false,
): Axis {
  const time = timeUnit(most, PAGE_UNITS);
  const size = { ms: MS_PER_UNIT[time], fraction: 0.01, count: 1 }[unit];
  const symbol = { ms: time, fraction: "%", count: "" }[unit];
  const rough = Math.max((most / size || 1) / count, unit === "count" && most >= 1 ? 1 : 0);
  const step = roundStep(rough);
  const steps = cover
    ? Math.max(1, Math.ceil(most / size / step))
    : Math.floor(most / size / step + 1e-9);
  const ticks = Array.from({ length: steps + 1 }, (_, index) => ({
    at: index * step * size,
    label: `${figures.number(index * step)} ${index > 0 ? symbol : ""}`.trim(),
  }));
  return { from: 0, to: cover ? steps * step * size : most, ticks };
}

/** The least of 1, 2 and 5 times a power of ten that is not under `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/** Nothing if no series has a point. */
export function plot(
  { title, series, shape, unit, x, rules = [] }: Plot,
  figures: Figures,
): Content {
  const values = series.flatMap(({ points }) => points.map(([, value]) => value));
  if (values.length === 0) return false;
  const y = axisUpTo(
    values.reduce((a, b) => Math.max(a, b)),
    unit,
    figures,
    4,
    true,
  );
  const across = (at: number): number =>
    tenths(LEFT + ((RIGHT - LEFT) * (at - x.from)) / (x.to - x.from || 1));
  const up = (value: number): number => tenths(BOTTOM - ((BOTTOM - TOP) * value) / y.to);

  const drawn = series.map(({ points }, index) => {
    const places = points.map(([at, value]): Place => [across(at), up(value)]);
    return draw(places, shape, index, shape === "steps" ? RIGHT : undefined);
  });
  const legend = series.map(({ name, points }, index) => {
    const sample =
      shape === "dots"
        ? draw([[11, 5]], shape, index)
        : [
            draw([[0, 5]], "steps", index, 22),
            shape === "joined" && draw([[11, 5]], "dots", index),
          ];
    const named = name !== "" && points.length > 0;
    return (
      named && html`<span><svg viewBox="0 0 22 10" aria-hidden="true">${sample}</svg>${name}</span>`
    );
  });
  const grid = y.ticks.map(
    ({ at, label }) =>
      html`<path class="grid" d="M${LEFT} ${up(at)}H${RIGHT}"/><text x="${LEFT - 8}" y="${up(at) + 4}" text-anchor="end">${label}</text>`,
  );
  const ticks = x.ticks.map(
    ({ at, label }) =>
      html`<path class="grid" d="M${across(at)} ${BOTTOM}v5"/><text x="${across(at)}" y="${HEIGHT - 4}" text-anchor="middle">${label}</text>`,
  );
  const ruled = drawRules(rules.map(({ x: at, label }) => ({ at: across(at), label })));
  return html`<figure><figcaption><b>${title}</b>${legend}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">${grid}${ticks}${ruled}${drawn}</svg></figure>\n`;
}

type Place = [across: number, up: number];

function draw(places: Place[], shape: Plot["shape"], index: number, holdTo?: number): Markup {
  const colour = COLOURS[index % COLOURS.length];
  const dash = DASHES[index % DASHES.length];
  const marker = MARKERS[index % MARKERS.length];
  const moves = places.map(([x, y], turn) => {
    if (turn === 0) return `M${x} ${y}`;
    return shape === "steps" ? `H${x}V${y}` : `L${x} ${y}`;
  });
  if (holdTo !== undefined && moves.length > 0) moves.push(`H${holdTo}`);
  const dots = places.map(([x, y]) => `M${x} ${y}${marker}`);
  return html`<g stroke="${colour}" stroke-width="1.5" fill="none">${[
    shape !== "dots" && html`<path stroke-dasharray="${dash}" d="${moves}"/>`,
    shape !== "steps" && html`<path fill="${colour}" stroke-width="1.1" d="${dots}"/>`,
  ]}</g>`;
}

/** One line to a pixel. Labels at one place are joined, and one with no room is left out. */
function drawRules(rules: { at: number; label: string }[]): Content {
  const labels = new Map<number, Set<string>>();
  for (const { at, label } of rules.toSorted((a, b) => a.at - b.at)) {
    labels.set(Math.round(at), (labels.get(Math.round(at)) ?? new Set<string>()).add(label));
  }
  let labelledAt = -LABEL_WIDTH;
  return [...labels].map(([at, texts]) => {
    const line = html`<path class="rule" d="M${at} ${TOP - 3}V${BOTTOM}"/>`;
    if (at - labelledAt < LABEL_WIDTH) return line;
    labelledAt = at;
    const anchor = at > RIGHT - LABEL_WIDTH / 2 ? "end" : "middle";
    return html`${line}<text class="rule" x="${at}" y="${TOP - 6}" text-anchor="${anchor}">${[...texts].join(", ")}</text>`;
  });
}

export function tenths(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}
