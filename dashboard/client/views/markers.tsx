// Marker styles for charts and lanes. Each colour also has its own shape, dash or fill.
import { formatNumber } from "../i18n/format.js";
import { label } from "../i18n/labels.js";
import { deepComputed } from "../signals/deep-computed.js";
import { bench, state } from "../state/store.js";

export type Colour = `--${string}`;
type Fill = "solid" | "hatched" | "hollow";

export type Marker = { colour: Colour } & (
  | { draw: "points"; shape: string }
  | { draw: "steps"; dash: number[]; shaded?: true }
  | { draw: "line"; dash: number[] }
  | { draw: "bars"; fill: Fill }
);

/** Paths about 8 wide around the origin, for SVG and canvas alike. */
export const SHAPES = {
  circle: "M3.5 0a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0",
  square: "M-3.2-3.2h6.4v6.4h-6.4z",
  triangle: "M0-4.4 4.4 3.4h-8.8z",
  diamond: "M0-4.6 4.2 0 0 4.6-4.2 0z",
  funnel: "M0 4.4-4.4-3.4h8.8z",
  plus: "M-1.3-4h2.6v2.7H4v2.6H1.3V4h-2.6V1.3H-4v-2.6h2.7z",
  cross: "M-4-2.4-2.4-4 0-1.6 2.4-4 4-2.4 1.6 0 4 2.4 2.4 4 0 1.6-2.4 4-4 2.4-1.6 0z",
};

const POINTS = Object.values(SHAPES);
const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];
const COLOURS = 6;

const nthColour = (index: number): Colour => `--series-${(index % COLOURS) + 1}`;

export function nthPoints(index: number): Marker & { draw: "points" } {
  return { draw: "points", colour: nthColour(index), shape: POINTS[index % POINTS.length] ?? "" };
}

export function nthSteps(index: number): Marker {
  const dash = DASHES[index % DASHES.length] ?? [];
  return { draw: "steps", colour: nthColour(index), dash, shaded: true };
}

export function nthLine(index: number): Marker {
  return { draw: "line", colour: nthColour(index + 3), dash: DASHES[index % DASHES.length] ?? [] };
}

export const eventTypes = deepComputed(() => [
  ...new Set([state.value, state.value?.b].flatMap((side) => Object.keys(side?.events ?? {}))),
]);

/** An event type looks the same in every view. */
export function eventMarker(type: string): Marker & { draw: "points" } {
  const index = eventTypes.value.indexOf(type);
  return nthPoints(index < 0 ? eventTypes.value.length : index);
}

export const LOSS_MARKERS = {
  latch: { draw: "bars", colour: "--series-4", fill: "hatched" },
  queue: { draw: "bars", colour: "--series-2", fill: "solid" },
  reset: { draw: "bars", colour: "--danger", fill: "hollow" },
  uart: { draw: "bars", colour: "--series-1", fill: "solid" },
} satisfies Record<string, Marker>;

export const LOSS_PLACES = ["latch", "queue", "reset", "uart"] as const;

/** A lab that folds the board away has not taught the chip's places, so they wait for a loss. */
export const shownLossPlaces = deepComputed(() =>
  LOSS_PLACES.filter(
    (place) =>
      bench.value?.opening.board !== false ||
      place === "queue" ||
      [state.value, state.value?.b].some((side) => side?.lost[place]),
  ),
);

export function Swatch({ marker }: { marker: Marker }) {
  const half = "dash" in marker ? 10 : 6;
  return (
    <svg
      class="swatch"
      width={2 * half}
      viewBox={`${-half} -6 ${2 * half} 12`}
      style={{ color: `var(${marker.colour})` }}
      aria-hidden="true"
    >
      {marker.draw === "points" && <path class="solid" d={marker.shape} transform="scale(1.15)" />}
      {"dash" in marker && (
        <path d="M-10 0h20" stroke-width="2" stroke-dasharray={marker.dash.join(" ")} />
      )}
      {marker.draw === "bars" && <path class={marker.fill} d="M-5-5H5V5H-5z" />}
      {marker.draw === "bars" && marker.fill === "hatched" && (
        <path d="M-5 0 0-5M-5 5 5-5M0 5 5 0" />
      )}
    </svg>
  );
}

interface EventProps {
  type: string;
  data?: number | null;
  text?: string;
}

/** An event's type, with its marker and any number or text that it carries. */
export function EventName({ type, data, text }: EventProps) {
  return (
    <span class="event-name">
      <Swatch marker={eventMarker(type)} />
      <span>{label().event(type)}</span>
      {data != null && <span class="muted">{formatNumber(data)}</span>}
      {text && (
        <bdi class="muted" title={label().data(text)}>
          {label().data(text)}
        </bdi>
      )}
    </span>
  );
}

const hatchings = new Map<string, CanvasPattern>();

/** Diagonal stripes for a canvas. */
export function hatching(stripe: string, background: string): CanvasPattern {
  const made = hatchings.get(stripe + background);
  if (made) return made;
  const ctx = new OffscreenCanvas(6, 6).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ctx.fillStyle = background;
  ctx.fillRect(0, 0, 6, 6);
  ctx.strokeStyle = stripe;
  ctx.lineWidth = 1.6;
  ctx.stroke(new Path2D("M-1 1 1-1M0 6 6 0M5 7 7 5"));
  const pattern = ctx.createPattern(ctx.canvas, "repeat") as CanvasPattern;
  hatchings.set(stripe + background, pattern);
  return pattern;
}
