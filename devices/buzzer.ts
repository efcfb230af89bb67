// An active piezo buzzer, which has its own oscillator. Left out: pitch and loudness.
import type { DeviceKind } from "./device.js";
import { createLoad } from "./load.js";

export const buzzer: DeviceKind = {
  about: "Buzzer",
  terminals: { pin: { role: "listens", about: "Sounds while driven high" } },
  properties: {},
  accepts: {},
  create: createLoad,
};
