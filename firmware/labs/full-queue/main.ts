// A full queue must lose something. "drop-oldest" keeps the freshest readings and tells nobody.
// "reject-newest" keeps what it has accepted, and `post` tells the producer by returning false.
import { EventQueue, type Hal, type Pin } from "irqlab";

type Events = {
  /** Counts up from 1. */
  reading: number;
};

interface Params {
  overflow: "drop-oldest" | "reject-newest";
  capacity: number;
}

const POST = "D2";
const TAKE = "D3";

export default function main(hal: Hal, { overflow, capacity }: Params): void {
  const queue = new EventQueue<Events>(hal, { capacity, overflow });
  let readings = 0;

  const onPress = (pin: Pin, act: () => string): void => {
    hal.gpio.mode(pin, "pullup");
    hal.gpio.interruptOn(pin, "falling");
    hal.irq.attach(pin, () => {
      const outcome = act();
      hal.mark([outcome, "| queue:", ...queue.waiting.map(({ data }) => data)].join(" "));
    });
  };

  onPress(POST, () => {
    readings++;
    return `${readings} ${queue.post("reading", readings) ? "accepted" : "refused"}`;
  });
  // There is no loop: you are the consumer, as slow as you like.
  onPress(TAKE, () => `${queue.take()?.data ?? "nothing"} taken`);

  while (true) hal.sleep();
}
