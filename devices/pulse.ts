// A signal generator, or any sensor with a clean digital output, such as a door's Hall switch. With
// `ack` wired it is a part that holds its request until firmware acknowledges it, as most
// interrupt outputs do. Left out: rise time and jitter.
import type { DeviceKind } from "./device.js";

export const pulse: DeviceKind = {
  about: "Pulse source",
  terminals: {
    pin: { role: "drives", about: "Idles low, pulses high" },
    ack: { role: "listens", optional: true, about: "If wired, a pulse lasts until this rises" },
  },
  properties: {
    width: { kind: "duration", default: 0.001, min: 0.0001, max: 60_000, about: "Of each pulse" },
  },
  accepts: { pulse: true },

  create(config, { name, clock, pins, setActive }) {
    const output = pins.wire(String(config.pin)).connect(name);
    const width = Math.max(1, clock.cycles(Number(config.width)));
    const fall = (): void => {
      output.drive(0);
      setActive(false);
    };
    const end = clock.alarm(fall);
    output.drive(0);
    if (config.ack !== undefined) {
      pins.wire(String(config.ack)).onDrivenHigh((high) => {
        if (high) fall();
      });
    }
    return {
      pulse() {
        // Pulses that overlap merge on the wire, but each is a stimulus of its own.
        setActive(false);
        setActive(true);
        output.drive(1);
        if (config.ack === undefined) clock.schedule(end, clock.now + width);
      },
    };
  },
};
