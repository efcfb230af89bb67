// A relay module with its driver transistor. The contacts follow the coil after `delay`, about
// 10 ms on a real one. Left out: contact bounce, and the load on the other side.
import type { DeviceKind } from "./device.js";
import { createLoad, isLoad } from "./load.js";

export const relay: DeviceKind = {
  about: "Relay",
  terminals: { pin: { role: "listens", about: "Closed while driven high" } },
  properties: {
    delay: { kind: "duration", default: 0, min: 0, max: 1000, about: "Of the contacts" },
  },
  accepts: {},

  create(config, board) {
    if (isLoad(config)) return createLoad(config, board);
    const { clock, pins, resetting, setActive } = board;
    const delay = clock.cycles(Number(config.delay));
    let energised = false;
    let byReset = false;
    const contacts = clock.alarm(() => setActive(energised, byReset));
    pins.wire(String(config.pin)).onDrivenHigh((high) => {
      energised = high;
      byReset = resetting();
      if (delay === 0) setActive(high);
      else clock.schedule(contacts, clock.now + delay);
    });
    return {};
  },
};
