// Paints the lanes of a device's value, of its text, and of PWM.
import type { Lane, PwmPiece } from "../../../../sim/session/protocol/messages.js";
import { formatPercent, formatPwm, formatValue } from "../../i18n/format.js";
import { unitOf, valueNamed } from "../device-values.js";
import type { PlacedRow } from "./rows.js";
import type { TimeCanvas } from "./time-canvas.js";

type LaneOf<Shape> = Extract<Lane, { shape: Shape }>;

/** Edges that are closer together than this cannot be told apart. */
const NARROWEST_PERIOD_PX = 6;

export const isDense = ({ hz }: PwmPiece, pixelMs: number): boolean =>
  1000 / hz < NARROWEST_PERIOD_PX * pixelMs;

/** The scale is that of what is in view, and is written at the left. */
export function paintCurve(canvas: TimeCanvas, row: PlacedRow, lane: LaneOf<"curve">): void {
  const shown = lane.pieces.filter(({ startMs, endMs }) => canvas.shows(startMs, endMs));
  if (shown.length === 0) return;
  const low = Math.min(...shown.map(({ min }) => min));
  const high = Math.max(...shown.map(({ max }) => max));
  const floor = row.top + row.height - 4;
  const y = (value: number): number =>
    floor - (high > low ? (value - low) / (high - low) : 0.25) * (row.height - 8);
  // Not `canvas.x`, whose clamp would change a slope.
  const x = (atMs: number): number => (atMs - canvas.view.fromMs) / canvas.pixelMs;
  const line = new Path2D();
  for (const { startMs, endMs, first, min, max, last, count } of shown) {
    line.lineTo(x(startMs), y(first));
    if (count > 1) for (const value of [min, max]) line.lineTo(x(startMs), y(value));
    line.lineTo(x(endMs), y(last));
  }
  const shade = new Path2D(line);
  shade.lineTo(x(shown.at(-1)?.endMs ?? 0), floor + 2);
  shade.lineTo(x(shown[0]?.startMs ?? 0), floor + 2);
  canvas.setColour("--series-4", "22").fill(shade);
  const ctx = canvas.setColour("--series-4");
  ctx.save();
  ctx.lineWidth = 1.5;
  ctx.lineJoin = "round";
  ctx.stroke(line);
  ctx.restore();
  const unit = unitOf(valueNamed(lane.name, lane.device));
  const write = (value: number, at: number): void =>
    canvas.label(() => [formatValue(value, unit)], 0, canvas.width, at, "--text");
  if (high > low) write(low, floor - 6);
  write(high, row.top + 11);
}

export const oneLine = (text: string): string => text.trimEnd().replaceAll("\n", " ↵ ");

export function paintTexts(canvas: TimeCanvas, row: PlacedRow, lane: LaneOf<"texts">): void {
  const [boxes, edges] = [new Path2D(), new Path2D()];
  for (const { startMs, endMs, text, count } of lane.pieces) {
    if (!canvas.shows(startMs, endMs) || (count === 1 && text.trim() === "")) continue;
    const [left, right] = [canvas.x(startMs), canvas.x(endMs)];
    boxes.rect(left, row.top + 2, right - left, row.height - 4);
    edges.rect(left, row.top + 2, 1, row.height - 4);
    const texts = (): string[] => {
      const whole = oneLine(text);
      return [whole, ...[32, 16, 8, 4].map((length) => `${whole.slice(0, length)}…`)];
    };
    canvas.label(texts, left, right, row.top + row.height / 2, "--text");
  }
  canvas.setColour("--series-3", "28").fill(boxes);
  canvas.setColour("--series-3").fill(edges);
}

/** Where its edges would merge, PWM covers them with a band that is solid up to its duty. */
export function paintPwm(canvas: TimeCanvas, row: PlacedRow, lane: LaneOf<"pwm">): void {
  const [band, solid] = [new Path2D(), new Path2D()];
  const [top, height] = [row.top + 3, row.height - 6];
  for (const piece of lane.pieces) {
    const { startMs, endMs, duty } = piece;
    if (!isDense(piece, canvas.pixelMs) || !canvas.shows(startMs, endMs)) continue;
    const [left, right] = [canvas.x(startMs), canvas.x(endMs)];
    band.rect(left, top - 1, right - left + 1, height + 2);
    solid.rect(left, top + height * (1 - duty), right - left + 1, height * duty + 1);
    canvas.label(
      () => [formatPwm(piece), formatPercent(duty)],
      left,
      right,
      top + height / 2,
      "--text",
    );
  }
  canvas.setColour("--surface").fill(band);
  canvas.setColour("--accent", "20").fill(band);
  canvas.setColour("--accent", "60").fill(solid);
}
