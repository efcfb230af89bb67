// A tactile pushbutton between a pin and ground. Its contacts bounce on press and on release, for
// about as long as Ganssle's survey of switches found (1.6 ms on average). Left out: wear, contact
// resistance, and the analog slopes between levels.
import { CONTACT_PROPERTIES, createSingleContact } from "./contact.js";
import type { DeviceKind } from "./device.js";

export const button: DeviceKind = {
  about: "Pushbutton",
  terminals: { pin: { role: "switches", about: "Tied to ground while pressed" } },
  properties: CONTACT_PROPERTIES,
  accepts: { press: true },

  create(config, board) {
    const move = createSingleContact(config, board, false);
    return { press: () => move(true), release: () => move(false) };
  },
};
