import type { DeviceConfig } from "../../../devices/device.js";
import { DEVICE_KINDS } from "../../../devices/registry.js";
import { leadsOf } from "../../../devices/terminals.js";
import { ALL_PINS, LINES } from "../../../hal/mcu/names.js";
import type { Detectors } from "./detectors/detectors.js";

/**
 * Whether firmware has made no use of a device in the whole run. It is false where the pins cannot
 * tell: for a device with an analog pin or a model, and for the serial cable.
 */
export function isIgnored(config: DeviceConfig, detectors: Detectors): boolean {
  const kind = DEVICE_KINDS[config.type];
  if (!kind || kind.hasModel) return false;
  const leads = leadsOf(kind, config);
  if (leads.some(({ role }) => role === "analog")) return false;
  const has = (bits: number, pin: string): boolean => (bits & (1 << ALL_PINS.indexOf(pin))) !== 0;
  const isSensed = (pin: string): boolean =>
    has(detectors.pinsRead, pin) || detectors.sources.has(LINES.indexOf(pin));
  // A lamp may be kept off on purpose. A part with a protocol gets nothing from pins that stay low.
  const driven = kind.values || kind.showsText ? detectors.pinsRaised : detectors.pinsEverOutput;

  return Object.entries(kind.terminals).some(([key, { role, optional }]) => {
    if (optional) return false;
    return role === "listens"
      ? !leads.some((lead) => lead.key === key && has(driven, lead.pin))
      : !leads.some((lead) => lead.role !== "listens" && isSensed(lead.pin));
  });
}
