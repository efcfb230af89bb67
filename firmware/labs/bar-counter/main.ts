// One waiter behind a bar. A breakfast is a coffee and a toast, so taking its order gives rise to
// two more. Through a queue they wait behind the juice. Called directly, they jump ahead of it.
import { DirectCalls, EventQueue, type EventSink, type Hal, type Handlers, runLoop } from "irqlab";

type Order = "breakfast" | "juice" | "coffee" | "toast";
type Events = Record<Order, undefined>;

interface Params {
  dispatch: "queue" | "direct";
  serveMs: number;
}

const BELL = "D2";

export default function main(hal: Hal, { dispatch, serveMs }: Params): void {
  const serve = (order: Order): void => {
    hal.busy(serveMs);
    hal.mark(`${order} done`);
  };
  const handlers: Handlers<Events> = {
    breakfast() {
      place("coffee");
      place("toast");
      serve("breakfast");
    },
    juice: () => serve("juice"),
    coffee: () => serve("coffee"),
    toast: () => serve("toast"),
  };

  const queue = new EventQueue<Events>(hal);
  const counter: EventSink<Events> = dispatch === "queue" ? queue : new DirectCalls(hal, handlers);

  function place(order: Order): void {
    counter.post(order);
    if (dispatch === "queue") hal.mark(`${order} posted, depth ${queue.depth}`);
  }

  hal.gpio.mode(BELL, "pullup");
  hal.gpio.interruptOn(BELL, "falling");
  hal.irq.attach(BELL, () => {
    place("breakfast");
    place("juice");
  });

  runLoop(hal, queue, handlers);
}
