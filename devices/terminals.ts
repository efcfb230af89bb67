import type { DeviceConfig, DeviceKind, Role } from "./device.js";

/** One wire between a device and a pin. The pins of a list share its key. */
export interface Lead {
  key: string;
  pin: string;
  role: Role;
}

/** The pins that a key names: none if it is not wired, and several if it is a list. */
export function pinsAt(config: DeviceConfig, key: string): string[] {
  return [config[key] ?? []].flat().map(String);
}

/** All of a device's wires. */
export function leadsOf(
  { terminals }: Pick<DeviceKind, "terminals">,
  config: DeviceConfig,
): Lead[] {
  return Object.entries(terminals).flatMap(([key, { role }]) =>
    pinsAt(config, key).map((pin) => ({ key, pin, role })),
  );
}
