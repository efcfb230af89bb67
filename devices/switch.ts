// A toggle or slide switch between a pin and ground. It bounces as a button does, and stays where
// it is put. Left out: a second throw, and all that a button leaves out.
import { CONTACT_PROPERTIES, createSingleContact } from "./contact.js";
import type { DeviceKind } from "./device.js";

export const toggleSwitch: DeviceKind = {
  about: "Switch",
  terminals: { pin: { role: "switches", about: "Tied to ground while closed" } },
  properties: {
    closed: { kind: "flag", default: false, about: "At the start" },
    ...CONTACT_PROPERTIES,
  },
  accepts: { set: { kind: "flag", min: 0, max: 1, unit: "" } },

  create(config, board) {
    const move = createSingleContact(config, board, config.closed === true);
    return { set: (to) => move(Boolean(to)) };
  },
};
