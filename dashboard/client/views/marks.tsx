// How things are told apart. Every colour goes with a shape, a dash or a fill of its own.
import { formatNumber } from "../i18n/format.js";
import { steady } from "../signals/deep-computed.js";
import { state } from "../state/store.js";

export type Colour = `--${string}`;
export type Fill = "solid" | "hatched" | "hollow";

export type Mark = { colour: Colour } & (
  | { draw: "points"; shape: string }
  | { draw: "steps"; dash: number[]; shaded?: true }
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

export function nthPoints(index: number): Mark & { draw: "points" } {
  return { draw: "points", colour: nthColour(index), shape: POINTS[index % POINTS.length] ?? "" };
}

export function nthSteps(index: number): Mark {
  const dash = DASHES[index % DASHES.length] ?? [];
  return { draw: "steps", colour: nthColour(index), dash, shaded: true };
}

export const eventTypes = steady(() => [
  ...new Set([state.value, state.value?.b].flatMap((side) => Object.keys(side?.events ?? {}))),
]);

/** An event type looks the same in every view. */
export function eventMark(type: string): Mark & { draw: "points" } {
  const index = eventTypes.value.indexOf(type);
  return nthPoints(index < 0 ? eventTypes.value.length : index);
}

export const LOSS_MARKS = {
  latch: { draw: "bars", colour: "--series-4", fill: "hatched" },
  queue: { draw: "bars", colour: "--series-2", fill: "solid" },
  reset: { draw: "bars", colour: "--danger", fill: "hollow" },
  uart: { draw: "bars", colour: "--series-1", fill: "solid" },
} satisfies Record<string, Mark>;

export const LOSS_PLACES = ["latch", "queue", "reset", "uart"] as const;

export function Swatch({ mark }: { mark: Mark }) {
  const half = mark.draw === "steps" ? 10 : 6;
  return (
    <svg
      class="swatch"
      width={2 * half}
      viewBox={`${-half} -6 ${2 * half} 12`}
      style={{ color: `var(${mark.colour})` }}
      aria-hidden="true"
    >
      {mark.draw === "points" && <path class="solid" d={mark.shape} transform="scale(1.15)" />}
      {mark.draw === "steps" && (
        <path d="M-10 0h20" stroke-width="2" stroke-dasharray={mark.dash.join(" ")} />
      )}
      {mark.draw === "bars" && <path class={mark.fill} d="M-5-5H5V5H-5z" />}
      {mark.draw === "bars" && mark.fill === "hatched" && <path d="M-5 0 0-5M-5 5 5-5M0 5 5 0" />}
    </svg>
  );
}

interface EventProps {
  type: string;
  data?: number | null;
  text?: string;
}

/** An event's type, with its mark and any number or text that it carries. */
export function EventName({ type, data, text }: EventProps) {
  return (
    <span class="event-name">
      <Swatch mark={eventMark(type)} />
      <span>{type}</span>
      {data != null && <span class="soft">{formatNumber(data)}</span>}
      {text && (
        <bdi class="soft" title={text}>
          {text}
        </bdi>
      )}
    </span>
  );
}

const hatchings = new Map<string, CanvasPattern>();

/** Diagonal stripes for a canvas. */
export function hatching(stripe: string, ground: string): CanvasPattern {
  const made = hatchings.get(stripe + ground);
  if (made) return made;
  const pen = new OffscreenCanvas(6, 6).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = ground;
  pen.fillRect(0, 0, 6, 6);
  pen.strokeStyle = stripe;
  pen.lineWidth = 1.6;
  pen.stroke(new Path2D("M-1 1 1-1M0 6 6 0M5 7 7 5"));
  const pattern = pen.createPattern(pen.canvas, "repeat") as CanvasPattern;
  hatchings.set(stripe + ground, pattern);
  return pattern;
}
