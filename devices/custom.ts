// A part that its user describes in a file of their own: see docs/custom-devices.md. What it does
// with each pin, and which steps it takes, are known only once that model has started.
import type { DeviceKind } from "./device.js";

export type CustomConfig = {
  type: "custom";
  /** The model's file, from the scenario's folder. */
  model: string;
  /** The chip's pins, by the model's names for them. */
  pins: Record<string, string>;
  /** Handed to the model. */
  with: Record<string, unknown>;
};

const ANY_NUMBER = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE, unit: "" };

export const custom: DeviceKind = {
  about: "Custom device",
  hasModel: true,
  terminals: {},
  properties: {},
  values: "any",
  showsText: true,
  accepts: { press: true, pulse: true, set: { kind: "flag-or-number", ...ANY_NUMBER } },
  create: (config, board) => board.models.wire(config as CustomConfig, board),
};
