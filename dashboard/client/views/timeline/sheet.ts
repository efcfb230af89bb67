import { tokens } from "../../ui/theme.js";
import { type Colour, hatching } from "../marks.js";
import { Clearings } from "./clearings.js";
import type { Stretch } from "./viewport.js";

/** What is off the sheet is drawn no further out than this, since a deep zoom puts it miles away. */
const BLEED_PX = 40;
const NARROWEST_LABEL_PX = 15;
const STAMP_PX = 4;

interface Label {
  texts(): string[];
  from: number;
  to: number;
  y: number;
  colour: Colour;
}

/** A canvas with time along it, measured in CSS pixels, and cleared for one painting. */
export class Sheet {
  readonly pen: CanvasRenderingContext2D;
  readonly pixelMs: number;
  readonly clearings = new Clearings();
  private readonly labels: Label[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    readonly width: number,
    readonly height: number,
    readonly view: Stretch,
  ) {
    const [columns, lines] = [
      Math.round(width * devicePixelRatio),
      Math.round(height * devicePixelRatio),
    ];
    if (canvas.width !== columns) canvas.width = columns;
    if (canvas.height !== lines) canvas.height = lines;
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.pen.reset();
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.font = `12px ${tokens.value("--font")}`;
    this.pen.textBaseline = "middle";
    this.pixelMs = (view.toMs - view.fromMs) / width;
  }

  x(atMs: number): number {
    const x = Math.round((atMs - this.view.fromMs) / this.pixelMs);
    return Math.min(Math.max(x, -BLEED_PX), this.width + BLEED_PX);
  }

  shows(startMs: number, endMs = startMs): boolean {
    return endMs >= this.view.fromMs && startMs <= this.view.toMs;
  }

  /** Sets the colour of fills and strokes alike. `alpha` is two hexadecimal digits. */
  ink(colour: Colour, alpha = ""): CanvasRenderingContext2D {
    this.pen.fillStyle = this.pen.strokeStyle = tokens.value(colour) + alpha;
    return this.pen;
  }

  hatch(colour: Colour): CanvasRenderingContext2D {
    this.pen.fillStyle = hatching(tokens.value(colour), tokens.value("--surface"));
    return this.pen;
  }

  /** Fills a shape that is centred on its origin. A halo sets it off from a slice beneath. */
  stamp(shape: Path2D, x: number, y: number, halo: boolean): void {
    this.pen.translate(x, y);
    if (halo) {
      this.pen.strokeStyle = tokens.value("--surface");
      this.pen.lineWidth = 3;
      this.pen.stroke(shape);
      this.pen.lineWidth = 1;
    }
    this.pen.fill(shape);
    this.pen.translate(-x, -y);
    this.clearings.take(x - STAMP_PX, x + STAMP_PX, y);
  }

  /** Asks for the first of the texts that fits between `left` and `right`, if any does. */
  label(texts: () => string[], left: number, right: number, y: number, colour: Colour): void {
    const [from, to] = [Math.max(left, 0), Math.min(right, this.width)];
    if (to - from >= NARROWEST_LABEL_PX) this.labels.push({ texts, from, to, y, colour });
  }

  /** Comes last, when it is known what each label must keep clear of. */
  writeLabels(): void {
    for (const { texts, from, to, y, colour } of this.labels) {
      const free = this.clearings.between(from, to, y);
      for (const text of texts()) {
        const needed = this.pen.measureText(text).width + 7;
        const room = free.find(([left, right]) => right - left >= needed);
        if (!room) continue;
        this.ink(colour).fillText(text, room[0] + 4, y + 0.5);
        break;
      }
    }
  }
}
