// How a device's value is named and measured, in charts and lanes alike.
import { label } from "../i18n/labels.js";
import { bench, catalogue, getOwn } from "../state/store.js";

export interface DeviceValue {
  device: string;
  value: string;
}

export const describeValue = ({ device, value }: DeviceValue): string =>
  `${label().device(device)}.${value}`;

/** A model's values have none. */
export function unitOf({ device, value }: DeviceValue): string {
  const type = getOwn(bench.value?.scenario.devices, device)?.type ?? "";
  const units = getOwn(catalogue.value?.devices, type)?.values;
  return (units !== "any" && getOwn(units, value)) || "";
}

/** From the name that checks, samples and lanes give it. */
export const valueNamed = (name: string, device: string): DeviceValue => ({
  device,
  value: name.slice(device.length + 1),
});
