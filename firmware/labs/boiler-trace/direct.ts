// The same posts with no queue: each one calls its handler there and then. The emergency that L31
// posts is handled inside L31, so two handlers are active at once, and it finishes first.
import { DirectCalls, type EventSink, type Hal } from "irqlab";
import { type Events, panelHandlers, STEPS } from "./panel.js";

const AGAIN = "D2";

export default function main(hal: Hal): void {
  const events: EventSink<Events> = new DirectCalls(
    hal,
    panelHandlers(hal, (emergency) => events.post("emergency", emergency), hal.mark),
  );

  hal.gpio.mode(AGAIN, "pullup");
  hal.gpio.interruptOn(AGAIN, "falling");
  hal.irq.attach(AGAIN, () => {}); // It only has to wake the CPU.

  while (true) {
    for (const step of STEPS) if (step !== "handle one") events.post(step.type, step.data);
    hal.sleep();
  }
}
