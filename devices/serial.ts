// A computer that sends bytes to the chip's RX pin. With flow control it starts a byte only once
// the last has been read, as with RTS/CTS; without, an unread byte is overwritten. Left out:
// parity, framing errors, and the garbling that unequal baud rates cause.
import { BITS_PER_BYTE } from "../hal/mcu/pins.js";
import type { DeviceKind } from "./device.js";

export const serial: DeviceKind = {
  about: "Serial sender",
  terminals: {},
  properties: {
    baud: { kind: "number", default: 115_200, min: 50, max: 2e6, unit: "bit/s", about: "Speed" },
    flowControl: { kind: "flag", default: true, about: "Waits until each byte has been read" },
  },
  accepts: { send: true },

  create(config, { clock, pins: { rx }, setActive }) {
    const byteTime = Math.max(1, clock.cycles((1000 * BITS_PER_BYTE) / Number(config.baud)));
    // A message sent again and again while the chip is not reading is kept once, with a count.
    const backlog: { bytes: readonly number[]; times: number }[] = [];
    let position = 0;
    let unsent = 0;
    let inFlight: number | undefined;

    const startNext = (): void => {
      if (inFlight !== undefined) return;
      const message = backlog[0];
      setActive(message !== undefined);
      if (!message || (config.flowControl && rx.unread !== undefined)) return;
      inFlight = message.bytes[position++];
      if (position === message.bytes.length) {
        position = 0;
        if (--message.times === 0) backlog.shift();
      }
      clock.schedule(arrival, clock.now + byteTime);
    };
    const arrival = clock.alarm(() => {
      rx.deliver(inFlight ?? 0);
      inFlight = undefined;
      unsent--;
      startNext();
    });
    rx.onRead(startNext);
    return {
      send(bytes) {
        if (bytes.length === 0) return;
        const last = backlog.at(-1);
        if (last?.bytes === bytes) last.times++;
        else backlog.push({ bytes, times: 1 });
        unsent += bytes.length;
        startNext();
      },
      value: () => unsent,
    };
  },
};
