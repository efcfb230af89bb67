// Routes the wires, in the two channels between the board and the cards beside it.
import {
  type BoardSide,
  type Box,
  type Card,
  type Pad,
  type PadOf,
  type Point,
  SIDES,
  type Wire,
} from "./geometry.js";
import type { Lead } from "./parts.js";

/** Keeps a wire's corners clear of the dots at its ends. */
const CLEARANCE = 8;
const DETOUR_PITCH = 7;
/** Between wires that run side by side from a display. */
export const BUS_PITCH = 5;

/** A vertical stretch of wire in a channel. */
interface VerticalSegment {
  side: BoardSide;
  /** Where it comes in from the cards' side, and where it leaves on the board's. */
  outerY: number;
  innerY: number;
  x: number;
}

interface Plan {
  lead: Lead;
  from: Point;
  pad: Pad;
  segments: [VerticalSegment, ...VerticalSegment[]];
  fromTop?: boolean;
}

export function route(cards: Card[], padOf: PadOf, board: Box, channel: number): Wire[] {
  let detourY = board.y + board.height;
  const plans = cards.flatMap(({ side, ends }) =>
    ends.flatMap(({ lead, ...from }): Plan[] => {
      const pad = padOf(lead);
      if (!pad) return [];
      const direct: VerticalSegment = { side: pad.side, outerY: from.y, innerY: pad.y, x: 0 };
      if (side === "top" || side === pad.side) {
        return [{ lead, from, pad, segments: [direct], fromTop: side === "top" }];
      }
      detourY += DETOUR_PITCH;
      const near = { ...direct, side, innerY: detourY };
      return [{ lead, from, pad, segments: [near, { ...direct, outerY: detourY }] }];
    }),
  );
  for (const side of SIDES) {
    const segments = plans.flatMap((plan) => plan.segments).filter((each) => each.side === side);
    if (side === "left") assignTracks(segments, board.x, -1, channel);
    else assignTracks(segments, board.x + board.width, 1, channel);
  }
  assignLevels(plans.filter(({ fromTop }) => fromTop));
  return plans.map(({ lead, from, pad, segments, fromTop }) => ({
    lead,
    path: [
      from,
      ...(fromTop ? [{ x: from.x, y: segments[0].outerY }] : []),
      ...segments.flatMap(({ x, outerY, innerY }) => [
        { x, y: outerY },
        { x, y: innerY },
      ]),
      { x: pad.x, y: pad.y },
    ],
  }));
}

/** A wire from a display runs across to its channel. Of those that run one way, the foremost is highest. */
function assignLevels(plans: Plan[]): void {
  const spanOf = ({ from, segments: [{ x }] }: Plan): [number, number] => [
    Math.min(from.x, x),
    Math.max(from.x, x),
  ];
  const goesLeft = ({ from, segments }: Plan): boolean => segments[0].x < from.x;
  const ordered = [
    ...plans.filter(goesLeft).sort((a, b) => a.from.x - b.from.x),
    ...plans.filter((plan) => !goesLeft(plan)).sort((a, b) => b.from.x - a.from.x),
  ];
  for (const [index, plan] of ordered.entries()) {
    const [left, right] = spanOf(plan);
    const above = ordered
      .slice(0, index)
      .filter((other) => spanOf(other)[0] <= right + 3 && left <= spanOf(other)[1] + 3);
    const levels = above.map(({ segments }) => segments[0].outerY);
    plan.segments[0].outerY = Math.max(plan.from.y + CLEARANCE / 2, ...levels) + BUS_PITCH;
  }
}

/** Nests the segments like brackets: of those that run the same way, the first lies nearest the board. */
function assignTracks(
  segments: VerticalSegment[],
  boardEdge: number,
  outwards: 1 | -1,
  channel: number,
): void {
  const goesDown = (segment: VerticalSegment): boolean => segment.innerY >= segment.outerY;
  const top = (segment: VerticalSegment): number => Math.min(segment.outerY, segment.innerY);
  const bottom = (segment: VerticalSegment): number => Math.max(segment.outerY, segment.innerY);
  const ordered = [
    ...segments.filter((segment) => !goesDown(segment)).sort((a, b) => b.innerY - a.innerY),
    ...segments.filter(goesDown).sort((a, b) => a.innerY - b.innerY),
  ];
  const tracks = new Map<VerticalSegment, number>();
  for (const segment of ordered) {
    const beside = [...tracks].filter(
      ([other]) => top(other) <= bottom(segment) + 4 && top(segment) <= bottom(other) + 4,
    );
    tracks.set(segment, 1 + Math.max(0, ...beside.map(([, track]) => track)));
  }
  const pitch = (channel - CLEARANCE) / (1 + Math.max(...tracks.values()));
  for (const [segment, track] of tracks) segment.x = boardEdge + outwards * track * pitch;
}
