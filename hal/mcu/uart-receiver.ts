import type { Clock } from "./clock.js";
import { byteCycles, SerialLine } from "./serial-line.js";

export const DEFAULT_BAUD = 115_200;

type DeliveryListener = (overrun: boolean, framingError: boolean) => void;

/** The UART's receive pin and the one-byte register behind it. */
export class UartReceiver {
  /** The rate of the computer at the other end of the cable, if one is connected. */
  remoteBaud: number | undefined = undefined;
  unread: number | undefined = undefined;
  readonly line: SerialLine;
  private readonly startListeners: (() => void)[] = [];
  private readonly deliveryListeners: DeliveryListener[] = [];
  private readonly readyListeners: (() => void)[] = [];

  constructor(private readonly clock: Clock) {
    this.line = new SerialLine(clock, DEFAULT_BAUD, (byte, framingError) => {
      if (byte !== undefined) this.deliver(byte, framingError);
      else for (const listener of this.readyListeners) listener();
    });
  }

  /** The RTS signal: whether a sender with flow control may start a byte. */
  get ready(): boolean {
    return this.unread === undefined && !this.line.delivering;
  }

  /** The computer starts to send a byte. Returns how many cycles that takes. */
  transmit(byte: number, baud: number): number {
    this.line.transmit([byte], baud);
    for (const listener of this.startListeners) listener();
    return byteCycles(this.clock, baud);
  }

  read(): number | undefined {
    const byte = this.unread;
    this.unread = undefined;
    if (byte !== undefined) for (const listener of this.readyListeners) listener();
    return byte;
  }

  onStart(listener: () => void): void {
    this.startListeners.push(listener);
  }

  onDelivery(listener: DeliveryListener): void {
    this.deliveryListeners.push(listener);
  }

  /** Called whenever `ready` may have become true. */
  onReady(listener: () => void): void {
    this.readyListeners.push(listener);
  }

  private deliver(byte: number, framingError: boolean): void {
    const overrun = this.unread !== undefined;
    this.unread = byte;
    for (const listener of this.deliveryListeners) listener(overrun, framingError);
  }
}
