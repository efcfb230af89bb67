import type { Uart, UartCause } from "../hal.js";
import { oneOf, whole } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import type { Peripheral } from "./peripheral.js";
import { Kind, UART_CAUSES } from "./records.js";
import { byteCycles, ratesMatch, SerialLine } from "./serial-line.js";
import { DEFAULT_BAUD, type UartReceiver } from "./uart-receiver.js";
import { REPLACEMENT_CHARACTER, Utf8Decoder, utf8Of } from "./utf8.js";

/** For a language whose text is bytes. They are read as UTF-8 where they arrive. */
export interface UartBytes {
  /** As `hal.print`. Each byte is read as it is sent. */
  print(bytes: Iterable<number>): void;
  /** As `hal.uart.send`. */
  send(byte: number): boolean;
}

export interface SerialPort extends Peripheral<Uart> {
  /** Sends by polling, so it needs no interrupt and works inside an ISR. */
  print(text: string): void;
  readonly bytes: UartBytes;
  /** Whether a character is on its way that firmware is not waiting for. */
  readonly sendingInBackground: boolean;
}

export function createUart(cpu: Cpu, rx: UartReceiver): SerialPort {
  const { clock, interrupts, records, meter } = cpu;
  const line = interrupts.line("uart");
  let baud = DEFAULT_BAUD;
  let cause: UartCause = "none";
  /** The bytes that are on their way. */
  let sending: number[] | undefined;
  let printing = false;
  /** Whether the character on its way arrives as it was sent. */
  let intact = true;
  /** The meter point that set the rate, or else first used the UART, since boot. */
  let setUpAt: number | undefined;
  let remoteReceiver: SerialLine | undefined;

  const onReceived = (): boolean => cause === "both" || cause.startsWith("received");
  const onEmpty = (): boolean => cause.endsWith("empty");
  line.held = () =>
    (rx.unread !== undefined && onReceived()) || (sending === undefined && onEmpty());

  /** The computer's rate, if the two are too far apart. Each call counts one garbled character. */
  const mismatch = (chipSends: boolean): number | undefined => {
    const remote = rx.remoteBaud;
    if (remote === undefined || setUpAt === undefined) return undefined;
    const match = chipSends ? ratesMatch(clock, baud, remote) : ratesMatch(clock, remote, baud);
    if (match) return undefined;
    records.writeValue(Kind.BaudMismatch, setUpAt, baud, 0, remote);
    return remote;
  };

  rx.onStart(() => mismatch(false));
  rx.onDelivery((overrun, framingError) => {
    const lostAtLatch = overrun && onReceived() && line.latched && line.isr !== undefined;
    if (framingError) records.write(Kind.FramingError, 0, 0, 0);
    if (overrun) records.write(Kind.Overrun, lostAtLatch ? 1 : 0, setUpAt ?? -1, 0);
    if (lostAtLatch) interrupts.request(line);
    else interrupts.requestIfHeld(line);
  });

  const terminal = new Utf8Decoder((character) => records.write(Kind.Serial, character, 0, 0));
  const sent = clock.alarm(() => {
    const bytes = sending ?? [];
    sending = undefined;
    if (intact) for (const byte of bytes) terminal.push(byte);
    if (cause === "sent" || cause === "both") interrupts.request(line);
    else interrupts.requestIfHeld(line);
  });
  const send = (bytes: number[], blocking: boolean): void => {
    setUpAt ??= meter.at;
    meter.unchanged = false;
    const remote = mismatch(true);
    sending = bytes;
    printing = blocking;
    intact = remote === undefined;
    if (remote !== undefined) {
      remoteReceiver ??= new SerialLine(clock, remote, (byte) => {
        if (byte === undefined) return;
        records.write(Kind.Serial, byte < 0x80 ? byte : REPLACEMENT_CHARACTER, 0, 0);
      });
      remoteReceiver.transmit(bytes, baud);
    }
    clock.schedule(sent, clock.now + byteCycles(clock, baud / bytes.length));
  };
  const sendAndWait = (bytes: number[]): void => {
    while (sending !== undefined) cpu.spinUntil(sent.at);
    send(bytes, true);
    cpu.spinUntil(sent.at);
  };
  const setBaud = (bitsPerSecond: number): void => {
    baud = bitsPerSecond;
    rx.line.setReceiverBaud(baud);
  };

  return {
    hal: {
      baud(bitsPerSecond) {
        cpu.charge(1);
        setBaud(whole(cpu, "hal.uart.baud: bitsPerSecond", bitsPerSecond, 50, 2_000_000));
        setUpAt = meter.at;
      },
      interruptOn(chosen) {
        cpu.charge(1);
        cause = oneOf(cpu, "hal.uart.interruptOn: cause", chosen, UART_CAUSES);
        setUpAt ??= meter.at;
        if (cause !== "none") {
          records.write(Kind.Source, line.number, meter.at, UART_CAUSES.indexOf(cause));
        }
        interrupts.requestIfHeld(line);
        cpu.checkInterrupts();
      },
      receive() {
        cpu.chargeHarmless(1);
        cpu.sampler.noteInput();
        setUpAt ??= meter.at;
        const byte = rx.read();
        if (byte !== undefined) records.write(Kind.Receive, meter.at, 0, 0);
        return byte;
      },
      send(codePoint) {
        cpu.chargeHarmless(1);
        whole(cpu, "hal.uart.send: codePoint", codePoint, 0, 0x10ffff);
        if (sending !== undefined) return false;
        send(utf8Of(codePoint), false);
        return true;
      },
    },
    print(text) {
      records.write(Kind.Print, meter.at, 0, 0);
      for (const character of text) sendAndWait(utf8Of(character.codePointAt(0) ?? 0));
    },
    bytes: {
      print(bytes) {
        cpu.charge(1);
        records.write(Kind.Print, meter.at, 0, 0);
        for (const byte of bytes) sendAndWait([byte]);
      },
      send(byte) {
        cpu.chargeHarmless(1);
        if (sending !== undefined) return false;
        send([byte], false);
        return true;
      },
    },
    get sendingInBackground() {
      return sending !== undefined && !printing;
    },
    reset() {
      clock.cancel(sent);
      setBaud(DEFAULT_BAUD);
      cause = "none";
      sending = undefined;
      setUpAt = undefined;
      rx.read();
    },
  };
}
