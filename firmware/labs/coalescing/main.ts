// Of several positions in a row only the last matters, so a new one replaces the one that waits.
// It merges with the newest event alone: a tap in between must still see where the finger was.
import { EventQueue, type Hal, type QueuedEvent, runLoop } from "irqlab";

type Events = {
  move: number;
  scroll: number;
  tap: undefined;
  buy: undefined;
};

interface Params {
  gesture: keyof typeof GESTURES;
  coalesce: boolean;
}

const SWIPE = "D2";
const REDRAW_MS = 100;

const move = (data: number): QueuedEvent<Events> => ({ type: "move", data });
const scroll = (data: number): QueuedEvent<Events> => ({ type: "scroll", data });
const tap: QueuedEvent<Events> = { type: "tap", data: undefined };
const buy: QueuedEvent<Events> = { type: "buy", data: undefined };

const GESTURES = {
  move: [move(1), move(2), tap, move(3), move(4)],
  scroll: [scroll(10), scroll(20), buy, scroll(30), scroll(40), scroll(50)],
};

export default function main(hal: Hal, { gesture, coalesce }: Params): void {
  const queue = new EventQueue<Events>(hal, { coalesce: coalesce ? ["move", "scroll"] : [] });

  hal.gpio.mode(SWIPE, "pullup");
  hal.gpio.interruptOn(SWIPE, "falling");
  hal.irq.attach(SWIPE, () => {
    for (const { type, data } of GESTURES[gesture]) queue.post(type, data);
  });

  const redraw = (text: string): void => {
    hal.mark(text);
    hal.busy(REDRAW_MS);
  };
  runLoop(hal, queue, {
    move: (to) => redraw(`move ${to}`),
    scroll: (to) => redraw(`scroll ${to}`),
    tap: () => redraw("tap"),
    buy: () => redraw("buy"),
  });
}
