// Places the parts on either side of the board and routes their wires. Lengths are in pixels
// before the drawing is scaled to fit.
import { isMissing, type Lead, type Part, RX } from "./parts.js";

type BoardSide = "left" | "right";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Pad extends Point {
  pin: string;
  side: BoardSide;
}

export interface Card extends Box {
  part: Part;
  side: BoardSide;
  ends: (Point & { lead: Lead })[];
}

export interface Wire {
  lead: Lead;
  /** Its corners, from the part to the pin. */
  path: Point[];
}

export interface Layout {
  width: number;
  height: number;
  board: Box;
  pads: Pad[];
  cards: Card[];
  wires: Wire[];
}

const CARD = { width: 170, height: 50, withControl: 76, gap: 7, leadPitch: 24 };
const BOARD = { width: 124, pitch: 26, head: 34, foot: 26 };
const CHANNEL = 42;
/** How far a lone dot slides along its card to make its wire straight. */
const SLIDE = 14;
/** Keeps a wire's corners clear of the dots at its ends. */
const CLEARANCE = 8;
const DETOUR_PITCH = 7;
const WIDTH = 2 * (CARD.width + CHANNEL) + BOARD.width;

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** With `everyLead`, optional terminals that are not wired get a dot too. */
export function layOut(
  parts: Part[],
  pins: { pins: readonly string[]; analogPins: readonly string[] },
  everyLead: boolean,
): Layout {
  const half = pins.pins.length / 2;
  const headers = {
    left: [...pins.pins.slice(0, half), ...pins.analogPins],
    right: [...pins.pins.slice(half), RX],
  };
  const height = BOARD.head + headers.left.length * BOARD.pitch + BOARD.foot;
  const board = { x: CARD.width + CHANNEL, y: 0, width: BOARD.width, height };
  const sides = ["left", "right"] as const;
  const pads = sides.flatMap((side) =>
    headers[side].map((pin, row) => ({
      pin,
      side,
      x: board.x + (side === "left" ? 13 : board.width - 13),
      y: BOARD.head + (row + 0.5) * BOARD.pitch,
    })),
  );
  const padOf = (lead: Lead) => pads.find(({ pin }) => pin === lead.pin);

  const unplaced = parts.map((part) => sizeCard(part, padOf, everyLead, height));
  const cards = sides.flatMap((side) =>
    stack(
      unplaced.filter((card) => card.side === side),
      height,
    ),
  );
  // A tall column is centred on the board, so it may start above it.
  const shift = -Math.min(0, ...cards.map(({ y }) => y));
  for (const point of [board, ...pads, ...cards]) point.y += shift;
  for (const card of cards) {
    for (const end of card.ends) {
      end.y += card.y;
      const pad = padOf(end.lead);
      const slide = card.ends.length === 1 ? SLIDE : SLIDE / 3;
      if (pad?.side === card.side && Math.abs(pad.y - end.y) <= slide) end.y = pad.y;
    }
  }

  const wires = route(cards, padOf, board);
  const lowest = [...cards, board].map((box) => box.y + box.height);
  const bottom = Math.max(...lowest, ...wires.flatMap(({ path }) => path.map(({ y }) => y + 3)));
  return { width: WIDTH, height: bottom, board, pads, cards, wires };
}

type PadOf = (lead: Lead) => Pad | undefined;

/** A card on the side that most of its pins are on, level with them. Its ends are relative to it. */
function sizeCard(part: Part, padOf: PadOf, everyLead: boolean, boardHeight: number): Card {
  const wired = part.leads.flatMap((lead) => padOf(lead) ?? []);
  const leftwards = wired.length
    ? mean(wired.map(({ side }) => Number(side === "left"))) >= 0.5
    : part.leads.some(({ role }) => role !== "listens");
  const side = leftwards ? "left" : "right";
  // A wire to the far side passes below the board.
  const targetY = (lead: Lead): number => {
    const pad = padOf(lead);
    return pad?.side === side ? pad.y : boardHeight;
  };
  const leads = part.leads
    .filter((lead) => everyLead || lead.pin !== null || isMissing(lead))
    .sort((a, b) => targetY(a) - targetY(b));
  const { set, send } = part.kind.accepts;
  const height = Math.max(
    set || send ? CARD.withControl : CARD.height,
    leads.length * CARD.leadPitch,
  );
  const x = leftwards ? 0 : WIDTH - CARD.width;
  const ends = leads.map((lead, index) => ({
    lead,
    x: leftwards ? CARD.width : x,
    y: height / 2 + (index - (leads.length - 1) / 2) * CARD.leadPitch,
  }));
  const targetYs = leads.filter(({ pin }) => pin !== null).map(targetY);
  const y = (targetYs.length ? mean(targetYs) : boardHeight) - height / 2;
  return { part, side, x, y, width: CARD.width, height, ends };
}

/** Moves cards apart by the least that it can, in the order of their pins, so few wires cross. */
function stack(cards: Card[], boardHeight: number): Card[] {
  const column = cards.toSorted((a, b) => a.y + a.height / 2 - (b.y + b.height / 2));
  let filled = 0;
  // Cards that would overlap move as one run, to the mean of their preferred positions.
  const runs: number[][] = [];
  const offsets = column.map((card) => {
    let run = [card.y - filled];
    while (runs.length > 0 && mean(runs.at(-1) ?? []) > mean(run))
      run = [...(runs.pop() ?? []), ...run];
    runs.push(run);
    filled += card.height + CARD.gap;
    return filled - card.height - CARD.gap;
  });
  const slack = boardHeight - (filled - CARD.gap);
  const tops = runs.flatMap((run) =>
    run.map(() => (slack < 0 ? slack / 2 : Math.min(Math.max(mean(run), 0), slack))),
  );
  return column.map((card, at) => ({
    ...card,
    y: Math.round((tops[at] ?? 0) + (offsets[at] ?? 0)),
  }));
}

/** A vertical stretch of wire in the channel between the cards and the board. */
interface VerticalSegment {
  side: BoardSide;
  /** Where it comes in from the cards' side, and where it leaves on the board's. */
  outerY: number;
  innerY: number;
  x: number;
}

function route(cards: Card[], padOf: PadOf, board: Box): Wire[] {
  let detourY = board.y + board.height;
  const plans = cards.flatMap(({ side, ends }) =>
    ends.flatMap(({ lead, ...from }) => {
      const pad = padOf(lead);
      if (!pad) return [];
      const near: VerticalSegment = { side, outerY: from.y, innerY: pad.y, x: 0 };
      if (pad.side === side) return [{ lead, from, pad, segments: [near] }];
      detourY += DETOUR_PITCH;
      const far: VerticalSegment = { side: pad.side, outerY: detourY, innerY: pad.y, x: 0 };
      return [{ lead, from, pad, segments: [{ ...near, innerY: detourY }, far] }];
    }),
  );
  const segments = plans.flatMap((plan) => plan.segments);
  assignTracks(
    segments.filter(({ side }) => side === "left"),
    board.x,
    -1,
  );
  assignTracks(
    segments.filter(({ side }) => side === "right"),
    board.x + board.width,
    1,
  );
  return plans.map(({ lead, from, pad, segments }) => ({
    lead,
    path: [
      from,
      ...segments.flatMap(({ x, outerY, innerY }) => [
        { x, y: outerY },
        { x, y: innerY },
      ]),
      { x: pad.x, y: pad.y },
    ],
  }));
}

/** Nests the segments like brackets: of those that run the same way, the first lies nearest the board. */
function assignTracks(segments: VerticalSegment[], boardEdge: number, outwards: 1 | -1): void {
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
  const pitch = (CHANNEL - CLEARANCE) / (1 + Math.max(...tracks.values()));
  for (const [segment, track] of tracks) segment.x = boardEdge + outwards * track * pitch;
}
