import type { Level } from "../hal.js";
import type { Alarm, Clock } from "./clock.js";

/** On a serial wire: a start bit, eight data bits and a stop bit. */
const BITS_PER_BYTE = 10;
const STOP_BIT = BITS_PER_BYTE - 1;

/** How many cycles one byte takes on the wire. */
export function byteCycles(clock: Clock, baud: number): number {
  return Math.max(1, clock.cycles((1000 * BITS_PER_BYTE) / baud));
}

/** Whether the receiver's last sample still falls inside the stop bit: about 5% either way. */
export function ratesMatch(clock: Clock, senderBaud: number, receiverBaud: number): boolean {
  const ratio = byteCycles(clock, receiverBaud) / byteCycles(clock, senderBaud);
  return Math.floor((STOP_BIT + 0.5) * ratio) === STOP_BIT;
}

/** One byte on the wire. Times are in cycles, with fractions. */
interface Frame {
  byte: number;
  start: number;
  bitCycles: number;
}

function levelOf({ byte }: Frame, bit: number): Level {
  if (bit < 0 || bit >= STOP_BIT) return 1;
  return bit === 0 ? 0 : (((byte >> (bit - 1)) & 1) as Level);
}

/**
 * One direction of a serial cable, with the receiver at its end. The receiver does not know the
 * sender's rate. It waits for a falling edge, and samples the middle of each bit at its own rate.
 */
export class SerialLine {
  private readonly frames: Frame[] = [];
  private bitCycles = 0;
  /** The falling edge that the receiver takes for a start bit, while it receives a byte. */
  private edge: number | undefined = undefined;
  private readonly byteEnds: Alarm;

  /** `onByte` gets undefined if the start bit did not last, so that there is no byte. */
  constructor(
    private readonly clock: Clock,
    receiverBaud: number,
    private readonly onByte: (byte: number | undefined, framingError: boolean) => void,
  ) {
    this.byteEnds = clock.alarm(() => this.finishByte());
    this.setReceiverBaud(receiverBaud);
  }

  /** Whether the receiver has sampled a stop bit, and is about to deliver that byte. */
  get delivering(): boolean {
    return this.edge !== undefined && this.clock.now >= this.sampleTime(this.edge, STOP_BIT);
  }

  /** A byte that is on its way is sampled at the new rate. */
  setReceiverBaud(baud: number): void {
    const bitCycles = byteCycles(this.clock, baud) / BITS_PER_BYTE;
    if (bitCycles === this.bitCycles) return;
    this.bitCycles = bitCycles;
    if (this.edge !== undefined) this.listen(this.edge);
  }

  /** Puts bytes on the wire, back to back, from now. The last must end before the next call. */
  transmit(bytes: readonly number[], senderBaud: number): void {
    const { now } = this.clock;
    const cycles = byteCycles(this.clock, senderBaud);
    bytes.forEach((byte, index) => {
      this.frames.push({ byte, start: now + index * cycles, bitCycles: cycles / BITS_PER_BYTE });
    });
    if (this.edge === undefined) this.listen(now);
  }

  private sampleTime(edge: number, bit: number): number {
    return edge + (bit + 0.5) * this.bitCycles;
  }

  private finishByte(): void {
    const edge = this.edge as number;
    const sample = (bit: number): Level => this.levelAt(this.sampleTime(edge, bit));
    const started = sample(0) === 0;
    let byte = 0;
    for (let bit = 1; bit < STOP_BIT; bit++) byte |= sample(bit) << (bit - 1);
    const framingError = started && sample(STOP_BIT) === 0;
    this.listen(this.sampleTime(edge, started ? STOP_BIT : 0));
    this.onByte(started ? byte : undefined, framingError);
  }

  private listen(from: number): void {
    const { frames, clock } = this;
    const current = frames.findIndex(({ start, bitCycles }) => start + STOP_BIT * bitCycles > from);
    frames.splice(0, current < 0 ? frames.length : current);
    this.edge = this.nextFall(from);
    if (this.edge === undefined) return;
    const end = Math.round(this.edge + BITS_PER_BYTE * this.bitCycles);
    clock.schedule(this.byteEnds, Math.max(end, clock.now + 1));
  }

  private nextFall(from: number): number | undefined {
    for (const frame of this.frames) {
      for (let bit = 0; bit < STOP_BIT; bit++) {
        const at = frame.start + bit * frame.bitCycles;
        if (at >= from && levelOf(frame, bit) < levelOf(frame, bit - 1)) return at;
      }
    }
    return undefined;
  }

  private levelAt(at: number): Level {
    for (const frame of this.frames) {
      const bit = Math.floor((at - frame.start) / frame.bitCycles);
      if (bit < BITS_PER_BYTE) return levelOf(frame, bit);
    }
    return 1;
  }
}
