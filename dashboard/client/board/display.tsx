// The faces of a seven-segment display and of an LCD.
import "./display.css";
import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { label } from "../i18n/labels.js";
import { nowMs } from "../state/store.js";
import { digitCount, lcdSize, screenSize } from "./card-size.js";
import { loadKit } from "./load-kit.js";
import type { Part } from "./parts.js";
import type { LiveDevice } from "./use-device.js";
import { t } from "./words.js";

interface Props {
  part: Part;
  device: LiveDevice;
}

/** From this refresh rate on, an eye sees each digit as steady. */
const STEADY_HZ = 50;

/** a to g, and the point. */
const SEGMENTS = [
  "M3.5 2l2-2h11l2 2-2 2h-11z",
  "M19 2.5l2 2v12l-2 2-2-2v-12z",
  "M19 19.5l2 2v12l-2 2-2-2v-12z",
  "M3.5 36l2-2h11l2 2-2 2h-11z",
  "M3 19.5l2 2v12l-2 2-2-2v-12z",
  "M3 2.5l2 2v12l-2 2-2-2v-12z",
  "M3.5 19l2-2h11l2 2-2 2h-11z",
  "M28 36a2.2 2.2 0 1 1-4.4 0 2.2 2.2 0 0 1 4.4 0",
];

/** An eye judges light by about its cube root, so a digit lit for an eighth of the time looks half as bright. */
const perceived = (share: number): number => Math.round(50 * Math.cbrt(share)) / 50;

function SevenSegment({ part, device }: Props) {
  const view = device.display.value;
  const { lit = [], brightness = [] } = view?.kind === "segments" ? view : {};
  const { width, height } = screenSize(part);
  // A dark digit keeps its last brightness, so that it comes back at once and does not fade in.
  const glow = useRef<number[]>([]).current;
  for (const [digit, share] of brightness.entries()) if (lit[digit]) glow[digit] = perceived(share);
  const isSteady = (device.value.value ?? 0) >= STEADY_HZ;
  return (
    <svg
      class={isSteady ? "segments steady" : "segments"}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      <rect width={width} height={height} rx="4" />
      {Array.from({ length: digitCount(part) }, (_, digit) => (
        <g key={digit} transform={`translate(${10 + 33 * digit} 6) skewX(-6)`}>
          <path class="unlit" d={SEGMENTS.join("")} />
          <g class="digit" style={{ opacity: glow[digit] ?? 1 }}>
            {SEGMENTS.map((shape, bit) => (
              <path
                key={bit}
                class={(lit[digit] ?? 0) & (1 << bit) ? "lit" : undefined}
                d={shape}
              />
            ))}
          </g>
        </g>
      ))}
    </svg>
  );
}

/** The HD44780 blinks its cursor by its own clock, so it stops with the run. */
const isBlinkOn = computed(() => Math.floor(nowMs.value / 409.6) % 2 === 0);

const cell = (row: number, column: number): string => `M${6 * column} ${9 * row}h5v8h-5z`;

/** The dots of one character. `isDark` is asked by row and column. */
function dots(row: number, column: number, isDark: (y: number, x: number) => number): string {
  let path = "";
  for (let dot = 0; dot < 40; dot++) {
    const [y, x] = [Math.floor(dot / 5), dot % 5];
    if (isDark(y, x)) path += `M${6 * column + x} ${9 * row + y}h1v1h-1z`;
  }
  return path;
}

function Lcd({ part, device }: Props) {
  const view = device.display.value;
  const { codes = [], cgram = [], cursor = null } = view?.kind === "lcd" ? view : {};
  const { columns, rows, across: width, down: height } = lcdSize(part);
  const font = loadKit()?.fontA00 ?? [];
  // The font has its leftmost dot in bit 0, and CGRAM in bit 4.
  const characters = codes.flatMap((line, row) =>
    line.map((code, column) =>
      dots(row, column, (y, x) =>
        code < 16
          ? (cgram[8 * (code & 7) + y] ?? 0) & (16 >> x)
          : (font[8 * code + y] ?? 0) & (1 << x),
      ),
    ),
  );
  const cells = Array.from({ length: rows * columns }, (_, at) =>
    cell(Math.floor(at / columns), at % columns),
  );
  return (
    <svg class="lcd" viewBox={`-6 -6 ${width} ${height}`} aria-hidden="true">
      <rect class="frame" x="-6" y="-6" width={width} height={height} rx="2" />
      <rect class="glass" x="-3" y="-3" width={width - 6} height={height - 6} rx="1" />
      <path class="cells" d={cells.join("")} />
      <path class="characters" d={characters.join("")} />
      {cursor?.underline && <path d={dots(cursor.row, cursor.column, (y) => Number(y === 7))} />}
      {cursor?.blink && (
        <path class={isBlinkOn.value ? "blink on" : "blink"} d={cell(cursor.row, cursor.column)} />
      )}
    </svg>
  );
}

export function Display({ part, device }: Props) {
  const text = device.text.value;
  const name = label().device(part.name);
  return (
    <div
      class="screen"
      style={{ width: `${screenSize(part).width}px` }}
      role="img"
      aria-label={text.trim() ? t().shows(name, text) : t().showsNothing(name)}
    >
      {part.config.type === "lcd" ? (
        <Lcd part={part} device={device} />
      ) : (
        <SevenSegment part={part} device={device} />
      )}
    </div>
  );
}
