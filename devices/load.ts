import type { Board, Device, DeviceConfig } from "./device.js";

/** A part that is on while its pin is driven high. A pull-up is too weak to power it. */
export function createLoad(config: DeviceConfig, { pins, setActive }: Board): Device {
  pins.wire(String(config.pin)).onDrivenHigh(setActive);
  return {};
}
