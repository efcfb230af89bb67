import type { Layout, Point } from "./geometry.js";
import { pointer } from "./gestures.js";
import { levelOf } from "./levels.js";
import { leadName, sameLead } from "./parts.js";
import { pendingEnd } from "./wiring.js";

const BEND_RADIUS = 7;

/** A point on the way from `corner` to `towards`, where the bend begins. */
function shortOf(corner: Point, towards: Point): string {
  const length = Math.hypot(towards.x - corner.x, towards.y - corner.y);
  const share = length === 0 ? 0 : Math.min(0.5, BEND_RADIUS / length);
  return `${corner.x + share * (towards.x - corner.x)} ${corner.y + share * (towards.y - corner.y)}`;
}

function rounded(path: Point[]): string {
  return path
    .map((corner, at) => {
      const [before, after, here] = [path[at - 1], path[at + 1], `${corner.x} ${corner.y}`];
      if (!before) return `M${here}`;
      return after ? `L${shortOf(corner, before)}Q${here} ${shortOf(corner, after)}` : `L${here}`;
    })
    .join("");
}

function PendingWire({ layout }: { layout: Layout }) {
  const pending = pendingEnd.value;
  const to = pointer.value;
  if (!pending || !to) return null;
  const from =
    "pin" in pending
      ? layout.pads.find(({ pin }) => pin === pending.pin)
      : layout.cards.flatMap(({ ends }) => ends).find(({ lead }) => sameLead(lead, pending.lead));
  if (!from) return null;
  const middle = (from.x + to.x) / 2;
  return (
    <path
      class="wire pending"
      d={`M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`}
    />
  );
}

/** A high wire is thick, a low one thin, and a floating one broken. */
export function Wires({ layout }: { layout: Layout }) {
  const pending = pendingEnd.value;
  return (
    <svg class="wires" width={layout.width} height={layout.height} aria-hidden="true">
      {layout.wires.map(({ lead, path }) => (
        <g
          key={leadName(lead)}
          opacity={pending && "lead" in pending && sameLead(pending.lead, lead) ? 0.25 : 1}
        >
          <path class="wire outline" d={rounded(path)} />
          <path class={`wire ${levelOf(lead.pin, lead)}`} d={rounded(path)} />
        </g>
      ))}
      <PendingWire layout={layout} />
    </svg>
  );
}
