// An LED with its series resistor, from a pin to ground. Its brightness follows its duty.
// Left out: current, and the curve by which an eye judges light.
import type { DeviceKind } from "./device.js";
import { createLoad } from "./load.js";

export const led: DeviceKind = {
  about: "LED",
  terminals: { pin: { role: "listens", about: "Lit while driven high" } },
  properties: {
    color: {
      kind: "choice",
      default: "red",
      options: ["red", "green", "yellow", "blue", "white"],
      about: "How it is drawn",
    },
  },
  accepts: {},
  create: createLoad,
};
