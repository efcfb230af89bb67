import type { DeviceKind } from "../../devices/device.js";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { ANALOG_PINS, LINES, PINS } from "../../hal/mcu/names.js";

export type { DeviceConfig, Property, Role, Terminal } from "../../devices/device.js";

/** What a page needs to offer parts and pins, and to order interrupt lines. */
export interface Catalogue {
  /** By the type that scenarios give it. */
  devices: Record<string, Omit<DeviceKind, "create">>;
  pins: readonly string[];
  analogPins: readonly string[];
  lines: readonly string[];
}

export function catalogue(): Catalogue {
  const kinds = Object.entries(DEVICE_KINDS).map(([type, { create: _, ...kind }]) => [type, kind]);
  return {
    devices: Object.fromEntries(kinds),
    pins: PINS,
    analogPins: ANALOG_PINS,
    lines: LINES,
  };
}
