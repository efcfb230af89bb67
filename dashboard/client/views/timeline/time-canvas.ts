import { tokens } from "../../ui/theme.js";
import { type Colour, hatching } from "../markers.js";
import { OccupiedRanges } from "./occupied-ranges.js";
import type { TimeRange } from "./viewport.js";

/** Coordinates are clamped to this far outside the canvas, since a deep zoom makes them huge. */
const OVERDRAW_PX = 40;
const NARROWEST_LABEL_PX = 15;
const MARKER_RADIUS_PX = 4;

interface Label {
  texts(): string[];
  from: number;
  to: number;
  y: number;
  colour: Colour;
}

/** A canvas with time along it, measured in CSS pixels, and cleared for one painting. */
export class TimeCanvas {
  readonly ctx: CanvasRenderingContext2D;
  readonly pixelMs: number;
  readonly occupied = new OccupiedRanges();
  private readonly labels: Label[] = [];

  constructor(
    element: HTMLCanvasElement,
    readonly width: number,
    readonly height: number,
    readonly view: TimeRange,
  ) {
    const [columns, lines] = [
      Math.round(width * devicePixelRatio),
      Math.round(height * devicePixelRatio),
    ];
    if (element.width !== columns) element.width = columns;
    if (element.height !== lines) element.height = lines;
    this.ctx = element.getContext("2d") as CanvasRenderingContext2D;
    this.ctx.reset();
    this.ctx.scale(devicePixelRatio, devicePixelRatio);
    this.ctx.font = `12px ${tokens.value("--font")}`;
    this.ctx.textBaseline = "middle";
    this.pixelMs = (view.toMs - view.fromMs) / width;
  }

  x(atMs: number): number {
    const x = Math.round((atMs - this.view.fromMs) / this.pixelMs);
    return Math.min(Math.max(x, -OVERDRAW_PX), this.width + OVERDRAW_PX);
  }

  shows(startMs: number, endMs = startMs): boolean {
    return endMs >= this.view.fromMs && startMs <= this.view.toMs;
  }

  /** Sets the colour of fills and strokes alike. `alpha` is two hexadecimal digits. */
  setColour(colour: Colour, alpha = ""): CanvasRenderingContext2D {
    this.ctx.fillStyle = this.ctx.strokeStyle = tokens.value(colour) + alpha;
    return this.ctx;
  }

  hatch(colour: Colour): CanvasRenderingContext2D {
    this.ctx.fillStyle = hatching(tokens.value(colour), tokens.value("--surface"));
    return this.ctx;
  }

  /** Fills a shape that is centred on its origin. A halo sets it off from a slice beneath. */
  drawMarker(shape: Path2D, x: number, y: number, halo: boolean): void {
    this.ctx.translate(x, y);
    if (halo) {
      this.ctx.strokeStyle = tokens.value("--surface");
      this.ctx.lineWidth = 3;
      this.ctx.stroke(shape);
      this.ctx.lineWidth = 1;
    }
    this.ctx.fill(shape);
    this.ctx.translate(-x, -y);
    this.occupied.add(x - MARKER_RADIUS_PX, x + MARKER_RADIUS_PX, y);
  }

  /** Queues the first of the texts that fits between `left` and `right`, if any does. */
  label(texts: () => string[], left: number, right: number, y: number, colour: Colour): void {
    const [from, to] = [Math.max(left, 0), Math.min(right, this.width)];
    if (to - from >= NARROWEST_LABEL_PX) this.labels.push({ texts, from, to, y, colour });
  }

  /** Call this last, when all the markers that a label must avoid are known. */
  writeLabels(): void {
    for (const { texts, from, to, y, colour } of this.labels) {
      const free = this.occupied.freeBetween(from, to, y);
      for (const text of texts()) {
        const needed = this.ctx.measureText(text).width + 7;
        const room = free.find(([left, right]) => right - left >= needed);
        if (!room) continue;
        this.setColour(colour).fillText(text, room[0] + 4, y + 0.5);
        break;
      }
    }
  }
}
