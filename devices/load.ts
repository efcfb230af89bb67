import type { Board, Device, DeviceConfig } from "./device.js";

/** Whether a device is made by `createLoad`, and so is active exactly while its `pin` is driven high. */
export function isLoad({ type, delay }: DeviceConfig): boolean {
  return type === "led" || type === "buzzer" || (type === "relay" && delay === 0);
}

/** A part that is on while its pin is driven high. A pull-up is too weak to power it. */
export function createLoad(config: DeviceConfig, { pins, setActive }: Board): Device {
  pins.addLoad(String(config.pin), setActive);
  return {};
}
