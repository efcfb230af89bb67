// The charts of the devices' values. Values with one name, such as "celsius", share a chart.

import { computed, signal } from "@preact/signals";
import { formatValue } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { hasQueue } from "../../state/side.js";
import { bench, getOwn, state } from "../../state/store.js";
import { type DeviceValue, unitOf } from "../device-values.js";
import { nthLine } from "../markers.js";
import { MOST_TRACKS, type Plot, type Track } from "./plots.js";
import { t } from "./words.js";

/** In most labs these only cause events, and it is the events that matter. */
const STIMULI = ["temperature", "smoke"];

/** Those of custom devices come first, since a model is what its lab is about. */
const rankedDevices = computed(() => {
  const devices = Object.entries(bench.value?.scenario.devices ?? {});
  const rank = ({ type }: { type: string }): number =>
    type === "custom" ? 0 : STIMULI.includes(type) ? 2 : 1;
  return devices.toSorted(([, a], [, b]) => rank(a) - rank(b)).map(([name]) => name);
});

const values = deepComputed(() =>
  rankedDevices.value.flatMap((device) => {
    const names = [state.value, state.value?.b].flatMap((side) =>
      Object.keys(getOwn(side?.devices, device)?.values ?? {}),
    );
    return [...new Set(names)].map((value): DeviceValue => ({ device, value }));
  }),
);

export const valueNames = deepComputed(() => [...new Set(values.value.map(({ value }) => value))]);

function plotOf(name: string): Plot {
  const members = values.value.filter(({ value }) => value === name).slice(0, MOST_TRACKS);
  const unit = members.map(unitOf).find(Boolean);
  const tracks = members.map(({ device }, index): Track => {
    const range: Track["range"] = (sample) => getOwn(sample.values, `${device}.${name}`);
    return {
      label: label().device(device),
      marker: nthLine(index),
      range,
      read: (sample) => range(sample)?.last,
    };
  });
  return {
    title: getOwn<string>(t().values, name) ?? name,
    tracks,
    summary: "last",
    format: (value) => formatValue(value, unit),
    blank: t().noValue,
  };
}

export const valuePlots = computed(
  () => new Map(valueNames.value.map((name) => [name, plotOf(name)])),
);

export const usesQueue = computed(() => [state.value, state.value?.b].some(hasQueue));

/** What the user has ticked or cleared. */
export const valueChoices = signal<ReadonlyMap<string, boolean>>(new Map());

/** Whether values are charted from the start, above the other charts. */
export const valuesLead = computed(() =>
  values.value.some(
    ({ device }) => !STIMULI.includes(getOwn(bench.value?.scenario.devices, device)?.type ?? ""),
  ),
);

export const chartedValues = computed(() => {
  // The charts of a queue leave little room.
  const atFirst = valuesLead.value ? (usesQueue.value ? 1 : 2) : 0;
  return valueNames.value.filter((name, index) => valueChoices.value.get(name) ?? index < atFirst);
});
