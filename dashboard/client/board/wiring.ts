// Editing the wiring: the selected part, the wire being drawn, and the edits sent to the server.

import { computed, effect, signal } from "@preact/signals";
import type {
  DeviceConfig,
  DevicePatch,
  Requests,
} from "../../../sim/session/protocol/messages.js";
import { deepComputed } from "../signals/deep-computed.js";
import { connectionStatus, RequestError, requestError, tryRequest } from "../state/connection.js";
import { flushEdit } from "../state/edits.js";
import { firmwareLanguage } from "../state/firmware-language.js";
import { bench, catalogue, getOwn, state } from "../state/store.js";
import { layOut } from "./layout.js";
import { freeName, isMissing, type Lead, type ModelShape, partsOf, patchFor } from "./parts.js";
import { type WiringError, wireError } from "./wiring-errors.js";
import { t } from "./words.js";

export const editing = signal(false);
export const selected = signal<string | null>(null);

/** The first end of the wire that is being drawn, until the other end is chosen. */
export const pendingEnd = signal<{ lead: Lead } | { pin: string } | null>(null);

/** Why the last wire was not made. */
export const rejectedWire = signal<WiringError | null>(null);

/** A part whose removal needs confirmation, since the scenario names it elsewhere. */
export const removalToConfirm = signal<string | null>(null);

/** Parts from the palette. A scenario cannot hold one until each wire that it needs is made. */
const unwired = signal<ReadonlyMap<string, DeviceConfig>>(new Map());

const models = deepComputed(() =>
  Object.entries(state.value?.models ?? {}).map(
    ([name, { setTo: _, ...view }]): [string, ModelShape] => {
      const { values = {}, text } = getOwn(state.value?.devices, name) ?? {};
      return [name, { ...view, values: Object.keys(values), hasText: text !== undefined }];
    },
  ),
);

export const parts = computed(() => {
  const devices = new Map([
    ...unwired.value,
    ...Object.entries(bench.value?.scenario.devices ?? {}),
  ]);
  return partsOf([...devices], catalogue.value?.devices ?? {}, new Map(models.value));
});

export const layout = computed(
  () => catalogue.value && layOut(parts.value, catalogue.value, editing.value),
);

export const isUnwired = (name: string): boolean => unwired.value.has(name);

function setUnwired(name: string, config: DeviceConfig | null): void {
  const next = new Map(unwired.value);
  if (config) next.set(name, config);
  else next.delete(name);
  unwired.value = next;
}

effect(() => {
  if (editing.value) return;
  unwired.value = new Map();
  selected.value = pendingEnd.value = rejectedWire.value = removalToConfirm.value = null;
});

/** The server makes the same change in the scenario's draft, so it must have all of that first. */
async function wire(request: Requests["wire"]): Promise<null | undefined> {
  const file = bench.value?.scenarioFile ?? "";
  if (await flushEdit(file)) return tryRequest("wire", request);
  if (connectionStatus.value === "open")
    requestError.value = new RequestError("conflict", [{ file, cause: t().unsettled }]);
  return undefined;
}

export function addPart(type: string): string {
  const name = freeName(type, parts.value);
  selected.value = name;
  pendingEnd.value = rejectedWire.value = null;
  setUnwired(name, { type });
  void changePart(name, {});
  return name;
}

/** A key for a part, which stays the same while the part is being renamed. */
export const partKey = (name: string): string | number =>
  isUnwired(name) ? [...unwired.value.keys()].indexOf(name) : name;

export function renameUnwiredPart(from: string, to: string): void {
  unwired.value = new Map(
    [...unwired.value].map(([name, config]) => [name === from ? to : name, config]),
  );
  selected.value = to;
  pendingEnd.value = null;
}

export async function changePart(name: string, patch: DevicePatch): Promise<void> {
  const before = unwired.value.get(name);
  if (!before) {
    await wire({ devices: { [name]: patch } });
    return;
  }
  const entries = Object.entries({ ...before, ...patch }).filter(([, value]) => value !== null);
  const config = Object.fromEntries(entries) as DeviceConfig;
  setUnwired(name, config);
  if (parts.value.find((part) => part.name === name)?.leads.some(isMissing)) return;
  const made = await wire({ devices: { [name]: config } });
  setUnwired(name, made === undefined ? before : null);
}

export async function removePart(name: string, prune = false): Promise<void> {
  pendingEnd.value = removalToConfirm.value = null;
  if (isUnwired(name)) return setUnwired(name, null);
  await wire({ devices: { [name]: null }, prune });
  if (requestError.value?.code !== "in-use") return;
  requestError.value = null;
  selected.value = removalToConfirm.value = name;
}

/** The pins that can carry the lead's kind of signal. */
export function pinsFor({ role, part }: Lead): readonly string[] {
  const { pins = [], analogPins = [] } = catalogue.value ?? {};
  if (role === "analog") return analogPins;
  // A model takes an analog pin for a voltage.
  const isCustom = parts.value.some(({ name, model }) => name === part && model);
  return firmwareLanguage.value === "arduino" && !isCustom ? [...pins, ...analogPins] : pins;
}

export function wireErrorFor(lead: Lead, pin: string): WiringError | null {
  return wireError(lead, pin, pinsFor(lead).includes(pin), parts.value);
}

/** A list of pins is sent whole, so each wire waits for the one before, or it would undo it. */
let lastWire: Promise<void> = Promise.resolve();

/** Wires the lead to that pin, or unplugs it. */
export function connectLead(lead: Lead, pin: string | null): void {
  pendingEnd.value = null;
  selected.value = lead.part;
  rejectedWire.value = pin === null ? null : wireErrorFor(lead, pin);
  if (rejectedWire.value || pin === lead.pin) return;
  const connect = async (): Promise<void> => {
    const part = parts.value.find(({ name }) => name === lead.part);
    if (part) await changePart(part.name, patchFor(part, lead, pin));
  };
  lastWire = lastWire.then(connect, connect);
}
