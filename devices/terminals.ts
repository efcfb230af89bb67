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

/** That of a model's pin, which is `digital` unless the pin is an analog one. */
export const modelRole = (pin: string, digital: Role): Role =>
  pin.startsWith("A") ? "analog" : digital;

/** All of a device's wires. Those of a model have the keys "pins.NAME". */
export function leadsOf(
  { terminals, hasModel }: Pick<DeviceKind, "terminals" | "hasModel">,
  config: DeviceConfig,
): Lead[] {
  if (hasModel) {
    // Whether a model drives a digital pin is known only as it runs.
    return Object.entries(config.pins as Record<string, string>).map(([name, pin]) => ({
      key: `pins.${name}`,
      pin,
      role: modelRole(pin, "listens"),
    }));
  }
  return Object.entries(terminals).flatMap(([key, { role }]) =>
    pinsAt(config, key).map((pin) => ({ key, pin, role })),
  );
}
