// Places the parts: displays in a row above the board, and the others on either side of it.
import { CARD_WIDTH, cardHeight, screenSize } from "./card-size.js";
import { type BoardSide, type Card, type Layout, type Pad, type PadOf, SIDES } from "./geometry.js";
import { isDisplay, isMissing, type Lead, type Part, RX } from "./parts.js";
import { BUS_PITCH, route } from "./routing.js";

const CARD = { gap: 7, leadPitch: 24 };
/** A display has its name above its screen, and the names of its leads below. */
const DISPLAY = { narrowest: 150, margin: 12, head: 22, foot: 20 };
const BOARD = { width: 124, pitch: 24, head: 30, foot: 8 };
const NARROWEST_CHANNEL = 42;
/** How far a lone dot slides along its card to make its wire straight. */
const SLIDE = 14;

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => sum(values) / values.length;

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
  const displayPins = parts.filter(isDisplay).flatMap(({ leads }) => leads.map(({ pin }) => pin));
  const busWires = Math.max(
    ...SIDES.map((side) => displayPins.filter((pin) => headers[side].includes(pin ?? "")).length),
  );
  const channel = Math.max(NARROWEST_CHANNEL, (busWires + 4) * BUS_PITCH);
  const height = BOARD.head + headers.left.length * BOARD.pitch + BOARD.foot;
  const board = { x: CARD_WIDTH + channel, y: 0, width: BOARD.width, height };
  const pads = SIDES.flatMap((side) =>
    headers[side].map((pin, row) => ({
      pin,
      side,
      x: board.x + (side === "left" ? 13 : board.width - 13),
      y: BOARD.head + (row + 0.5) * BOARD.pitch,
    })),
  );
  const padOf = (lead: Lead) => pads.find(({ pin }) => pin === lead.pin);
  const shown = ({ leads }: Part): Lead[] =>
    leads.filter((lead) => everyLead || lead.pin !== null || isMissing(lead));

  const lowerWidth = 2 * board.x + board.width;
  const unplaced = parts
    .filter((part) => !isDisplay(part))
    .map((part) => sideCard(part, shown(part), padOf, height, lowerWidth));
  const beside = SIDES.flatMap((side) =>
    stack(
      unplaced.filter((card) => card.side === side),
      height,
    ),
  );
  // While they are being wired, a display's leads stay in their own order.
  const displays = parts
    .filter(isDisplay)
    .map((part) => displayCard(part, everyLead ? shown(part) : aroundTheBoard(shown(part), padOf)));
  const rowWidth = sum(displays.map((card) => card.width + CARD.gap)) - CARD.gap;
  const rowHeight = Math.max(0, ...displays.map((card) => card.height));
  const width = Math.max(lowerWidth, rowWidth);
  let nextX = (width - rowWidth) / 2;
  for (const card of displays) {
    [card.x, card.y] = [nextX, rowHeight - card.height];
    nextX += card.width + CARD.gap;
  }

  // A tall column is centred on the board, so it may start above it.
  const above = -Math.min(0, ...beside.map(({ y }) => y));
  const placeBelow = (top: number): Layout => {
    const moved = <P extends { x: number; y: number }>(point: P): P => ({
      ...point,
      x: point.x + (width - lowerWidth) / 2,
      y: point.y + top + above,
    });
    const [placedBoard, placedPads] = [moved(board), pads.map(moved)];
    const placedPadOf: PadOf = (lead) => placedPads.find(({ pin }) => pin === lead.pin);
    const cards = [...displays, ...beside.map(moved)].map((card) =>
      withEndsPlaced(card, placedPadOf),
    );
    const wires = route(cards, placedPadOf, placedBoard, channel);
    const lowest = [...cards, placedBoard].map((box) => box.y + box.height);
    const bottom = Math.max(...lowest, ...wires.flatMap(({ path }) => path.map(({ y }) => y + 3)));
    return { width, height: bottom, board: placedBoard, pads: placedPads, cards, wires };
  };
  if (displays.length === 0) return placeBelow(0);
  // Only routing tells how much room the displays' wires need to reach the channels.
  const levels = placeBelow(rowHeight)
    .wires.filter(({ lead }) => displays.some(({ part }) => part.name === lead.part))
    .map(({ path }) => path[1]?.y ?? 0);
  return placeBelow(Math.max(rowHeight + BUS_PITCH, ...levels) + 2 * BUS_PITCH);
}

function withEndsPlaced(card: Card, padOf: PadOf): Card {
  const slide = card.ends.length === 1 && !card.part.model ? SLIDE : SLIDE / 3;
  const ends = card.ends.map(({ lead, x, y }) => {
    const pad = padOf(lead);
    const slides = pad?.side === card.side && Math.abs(pad.y - card.y - y) <= slide;
    return { lead, x: card.x + x, y: slides ? pad.y : card.y + y };
  });
  return { ...card, ends };
}

/** In the order of their pins, up the left side and down the right, so that no two wires cross. */
function aroundTheBoard(leads: Lead[], padOf: PadOf): Lead[] {
  const order = (pad: Pad | undefined): number =>
    pad ? (pad.side === "left" ? -pad.y : pad.y) : 0;
  return leads.toSorted((a, b) => order(padOf(a)) - order(padOf(b)));
}

/** Its ends are relative to it. */
function displayCard(part: Part, leads: Lead[]): Card {
  const screen = screenSize(part);
  const inside = Math.max(screen.width + DISPLAY.margin, leads.length * CARD.leadPitch);
  const width = Math.max(DISPLAY.narrowest, inside);
  const height = DISPLAY.head + screen.height + DISPLAY.foot;
  const ends = leads.map((lead, index) => ({
    lead,
    x: width / 2 + (index - (leads.length - 1) / 2) * CARD.leadPitch,
    y: height,
  }));
  return { part, side: "top", x: 0, y: 0, width, height, ends };
}

/** A card on the side that most of its pins are on, level with them. Its ends are relative to it. */
function sideCard(
  part: Part,
  shown: Lead[],
  padOf: PadOf,
  boardHeight: number,
  drawingWidth: number,
): Card {
  const wired = part.leads.flatMap((lead) => padOf(lead) ?? []);
  const leftwards = wired.length
    ? mean(wired.map(({ side }) => Number(side === "left"))) >= 0.5
    : part.leads.some(({ role }) => role !== "listens");
  const side: BoardSide = leftwards ? "left" : "right";
  // A wire to the far side passes below the board.
  const targetY = (lead: Lead): number => {
    const pad = padOf(lead);
    return pad?.side === side ? pad.y : boardHeight;
  };
  const leads = shown.toSorted((a, b) => targetY(a) - targetY(b));
  const height = Math.max(cardHeight(part), leads.length * CARD.leadPitch);
  const ends = leads.map((lead, index) => ({
    lead,
    x: leftwards ? CARD_WIDTH : 0,
    y: height / 2 + (index - (leads.length - 1) / 2) * CARD.leadPitch,
  }));
  const targetYs = leads.filter(({ pin }) => pin !== null).map(targetY);
  const y = (targetYs.length ? mean(targetYs) : boardHeight) - height / 2;
  return {
    part,
    side,
    x: leftwards ? 0 : drawingWidth - CARD_WIDTH,
    y,
    width: CARD_WIDTH,
    height,
    ends,
  };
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
