import type { Uart } from "../hal.js";
import { oneOf, whole } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import type { Peripheral } from "./peripheral.js";
import { BITS_PER_BYTE, type Receiver } from "./pins.js";
import { Kind } from "./records.js";

const DEFAULT_BAUD = 115_200;
const CAUSES = ["received", "sent", "both", "none"] as const;

export interface SerialPort extends Peripheral<Uart> {
  /** Sends by polling, so it needs no interrupt and works inside an ISR. */
  print(text: string): void;
}

export function createUart(cpu: Cpu, rx: Receiver): SerialPort {
  const { clock, interrupts } = cpu;
  const line = interrupts.line("uart");
  let baud = DEFAULT_BAUD;
  let cause: (typeof CAUSES)[number] = "none";
  let sending: number | undefined;

  const onReceived = (): boolean => cause === "received" || cause === "both";
  line.held = () => onReceived() && rx.unread !== undefined;
  rx.onDelivery(() => {
    if (onReceived()) interrupts.request(line);
  });

  const sent = clock.alarm(() => {
    const character = sending ?? 0;
    sending = undefined;
    cpu.records.write(Kind.Serial, character, 0, 0);
    if (cause === "sent" || cause === "both") interrupts.request(line);
  });
  const send = (codePoint: number): void => {
    sending = codePoint;
    const ms = (1000 * BITS_PER_BYTE * utf8Length(codePoint)) / baud;
    clock.schedule(sent, clock.now + Math.max(1, clock.cycles(ms)));
  };

  return {
    hal: {
      baud(bitsPerSecond) {
        cpu.charge(1);
        baud = whole(cpu, "hal.uart.baud: bitsPerSecond", bitsPerSecond, 50, 2_000_000);
      },
      interruptOn(chosen) {
        cpu.charge(1);
        cause = oneOf(cpu, "hal.uart.interruptOn: cause", chosen, CAUSES);
        if (cause !== "none" && !line.isr)
          cpu.records.write(Kind.Source, line.number, cpu.meter.at, 0);
        interrupts.requestIfHeld(line);
        cpu.settle();
      },
      receive() {
        cpu.charge(1);
        return rx.read();
      },
      send(codePoint) {
        cpu.charge(1);
        whole(cpu, "hal.uart.send: codePoint", codePoint, 0, 0x10ffff);
        if (sending !== undefined) return false;
        send(codePoint);
        return true;
      },
    },
    print(text) {
      for (const character of text) {
        while (sending !== undefined) cpu.spinUntil(sent.at);
        send(character.codePointAt(0) ?? 0);
        cpu.spinUntil(sent.at);
      }
    },
    reset() {
      clock.cancel(sent);
      baud = DEFAULT_BAUD;
      cause = "none";
      sending = undefined;
      rx.read();
    },
  };
}

function utf8Length(codePoint: number): number {
  return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
}
