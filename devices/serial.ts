// A computer at the other end of the UART's cable. It sends and listens at its own baud rate. With
// flow control it starts a byte only once the last has been read, as with RTS/CTS; without, an
// unread byte is overwritten. Left out: parity, and noise on the cable.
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
    const baud = Number(config.baud);
    // A message sent again and again while the chip is not reading is kept once, with a count.
    const backlog: { bytes: readonly number[]; times: number }[] = [];
    let position = 0;
    let unsent = 0;
    let sending = false;

    const startNext = (): void => {
      if (sending) return;
      const message = backlog[0];
      setActive(message !== undefined);
      if (!message || (config.flowControl && !rx.ready)) return;
      sending = true;
      const byteTime = rx.transmit(message.bytes[position++] as number, baud);
      if (position === message.bytes.length) {
        position = 0;
        if (--message.times === 0) backlog.shift();
      }
      clock.schedule(arrival, clock.now + byteTime);
    };
    const arrival = clock.alarm(() => {
      sending = false;
      unsent--;
      startNext();
    });
    rx.remoteBaud = baud;
    rx.onReady(startNext);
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
