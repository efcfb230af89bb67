import type { Ring } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { eventMarker } from "../markers.js";
import { t } from "./words.js";

const RADIUS = { numbers: 39, inner: 48, outer: 80 };
/** Beyond these, slots are too narrow for a large number, for any number, and to be drawn. */
const MOST_WITH_LARGE_NUMBERS = 12;
const MOST_NUMBERED = 16;
const MOST_DRAWN = 64;

/** Clockwise from the top, where a turn of 1 is the whole way round. */
function at(turn: number, radius: number): [number, number] {
  return [radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn)];
}

function wedge(from: number, to: number): string {
  const { inner, outer } = RADIUS;
  // In halves, since one arc cannot go the whole way round.
  const arcs = (radius: number, sweep: number, end: number) =>
    [(from + to) / 2, end].map((turn) => `A${radius} ${radius} 0 0 ${sweep} ${at(turn, radius)}`);
  return `M${at(from, outer)}${arcs(outer, 1, to).join("")}L${at(to, inner)}${arcs(inner, 0, from).join("")}z`;
}

/** Both names go on one pointer when head and tail meet, as they do in a full ring and an empty one. */
function Pointer({ turn, names }: { turn: number; names: ("head" | "tail" | "next")[] }) {
  const [x, y] = at(turn, RADIUS.outer + 13);
  // Clear of the arrow: beside it at the sides, and beyond it at the top and the bottom.
  const [across, down] = at(turn, 1);
  const lift = (names.length - 1) * 7;
  return (
    <g class={`pointer ${names[0]}`}>
      <path d="M0-2-6-11H6z" transform={`rotate(${360 * turn}) translate(0 ${-RADIUS.outer})`} />
      {names.map((name, line) => (
        <text key={name} x={x + 23 * across} y={y + (9 + lift) * down - lift + 14 * line}>
          {t()[name]}
        </text>
      ))}
    </g>
  );
}

function Slots({ ring: { capacity, slots } }: { ring: Ring }) {
  return (
    <>
      {Array.from({ length: capacity }, (_, index) => {
        const held = slots.find(({ slot }) => slot === index);
        const marker = held && eventMarker(held.type);
        const middle = (index + 0.5) / capacity;
        const [x, y] = at(middle, RADIUS.numbers);
        const centre = at(middle, (RADIUS.inner + RADIUS.outer) / 2);
        const size = capacity <= MOST_NUMBERED ? 1.5 : 0.6;
        return (
          <g key={index}>
            <path
              class={marker ? "slot used" : "slot"}
              style={marker && { fill: `var(${marker.colour})` }}
              d={wedge(index / capacity, (index + 1) / capacity)}
            />
            {marker && (
              <path
                class="mark"
                d={marker.shape}
                transform={`translate(${centre}) scale(${size})`}
              />
            )}
            {capacity <= MOST_NUMBERED && (
              <text
                class={capacity > MOST_WITH_LARGE_NUMBERS ? "number crowded" : "number"}
                x={x}
                y={y}
              >
                {index}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}

/** Only a FIFO queue has a head and a tail. In a priority queue, any slot can be next. */
function Pointers({ ring: { capacity, head, tail, discipline, leaving } }: { ring: Ring }) {
  const turnOf = (slot: number): number => (slot + 0.5) / capacity;
  if (discipline === "unknown") return null;
  if (discipline === "priority") {
    return leaving[0] ? <Pointer turn={turnOf(leaving[0].slot)} names={["next"]} /> : null;
  }
  return (
    <>
      <Pointer turn={turnOf(head)} names={head === tail ? ["head", "tail"] : ["head"]} />
      {head !== tail && <Pointer turn={turnOf(tail)} names={["tail"]} />}
    </>
  );
}

function describe({ capacity, head, tail, discipline, leaving }: Ring, depth: number): string {
  const inUse = t().inUse(depth, capacity);
  if (discipline === "fifo") return `${inUse} ${t().ends(head, tail)}`;
  return discipline === "priority" && leaving[0]
    ? `${inUse} ${t().nextOut(leaving[0].slot)}`
    : inUse;
}

export function RingDrawing({ ring, depth }: { ring: Ring; depth: number }) {
  const { capacity } = ring;
  const drawn = capacity > 0 && capacity <= MOST_DRAWN;
  const share = capacity > 0 ? Math.max(depth / capacity, 0.01) : 0;
  return (
    <svg class="ring" viewBox="-136 -124 272 248" role="img" aria-label={describe(ring, depth)}>
      {drawn ? <Slots ring={ring} /> : <path class="slot" d={wedge(0, 1)} />}
      {!drawn && depth > 0 && <path class="slot used" d={wedge(0, share)} />}
      {drawn && <Pointers ring={ring} />}
      <text class="depth" y={-7}>
        {formatNumber(depth)}
      </text>
      <text y={12}>{t().of(formatNumber(capacity))}</text>
    </svg>
  );
}
