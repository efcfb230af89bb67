// The third answer to a full queue is to make the producer wait. An ISR cannot wait, so the queue
// keeps the UART's line disabled instead. The byte stays unread, and flow control stops the sender.
import { EventQueue, type Hal, runLoop } from "irqlab";

type Events = {
  /** As a character. */
  byte: string;
};

interface Params {
  overflow: "back-pressure" | "reject-newest" | "drop-oldest";
  capacity: number;
  handlerMs: number;
}

/** As the computer has it. A byte takes 1 ms each way. */
const BAUD = 10_000;

export default function main(hal: Hal, { overflow, capacity, handlerMs }: Params): void {
  const queue = new EventQueue<Events>(hal, {
    capacity,
    overflow,
    source: overflow === "back-pressure" ? "uart" : undefined,
  });

  hal.uart.baud(BAUD);
  hal.uart.interruptOn("received");
  hal.irq.attach("uart", () => {
    const byte = hal.uart.receive();
    if (byte !== undefined) queue.post("byte", String.fromCharCode(byte));
  });

  runLoop(hal, queue, {
    byte(character) {
      hal.busy(handlerMs); // Stands for a slow printer.
      hal.print(character);
    },
  });
}
