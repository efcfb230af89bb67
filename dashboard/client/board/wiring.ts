// Editing the wiring: what is selected, which wire is in hand, and the edits sent to the server.
import { computed, effect, signal } from "@preact/signals";
import type {
  DeviceConfig,
  DevicePatch,
  Requests,
} from "../../../sim/session/protocol/messages.js";
import { link, perform, Refusal, refusal } from "../state/connection.js";
import { flushEdit } from "../state/edits.js";
import { bench, catalogue } from "../state/store.js";
import { layOut } from "./layout.js";
import { type Mistake, objection } from "./mistakes.js";
import { freeName, isMissing, type Lead, partsOf } from "./parts.js";
import { t } from "./words.js";

export const editing = signal(false);
export const selected = signal<string | null>(null);

/** The end of a wire that has been picked up, and waits for its other end. */
export const inHand = signal<{ lead: Lead } | { pin: string } | null>(null);

/** Why the last wire was not made. */
export const refusedWire = signal<Mistake | null>(null);

/** A part whose removal waits for a yes, since the scenario names it elsewhere. */
export const removalInDoubt = signal<string | null>(null);

/** Parts from the palette. A scenario cannot hold one until each wire that it needs is made. */
const loose = signal<ReadonlyMap<string, DeviceConfig>>(new Map());

export const parts = computed(() => {
  const devices = new Map([...loose.value, ...Object.entries(bench.value?.scenario.devices ?? {})]);
  return partsOf([...devices], catalogue.value?.devices ?? {});
});

export const layout = computed(
  () => catalogue.value && layOut(parts.value, catalogue.value, editing.value),
);

export const isLoose = (name: string): boolean => loose.value.has(name);

function setLoose(name: string, config: DeviceConfig | null): void {
  const next = new Map(loose.value);
  if (config) next.set(name, config);
  else next.delete(name);
  loose.value = next;
}

effect(() => {
  if (editing.value) return;
  loose.value = new Map();
  selected.value = inHand.value = refusedWire.value = removalInDoubt.value = null;
});

/** The server makes the same change in the scenario's draft, so it must have all of that first. */
async function wire(request: Requests["wire"]): Promise<null | undefined> {
  const file = bench.value?.scenarioFile ?? "";
  if (await flushEdit(file)) return perform("wire", request);
  if (link.value === "open")
    refusal.value = new Refusal("conflict", [{ file, cause: t().unsettled }]);
  return undefined;
}

export function addPart(type: string): string {
  const name = freeName(type, parts.value);
  selected.value = name;
  inHand.value = refusedWire.value = null;
  setLoose(name, { type });
  void changePart(name, {});
  return name;
}

/** Tells a part from the others, and stays the same while it is being named. */
export const identityOf = (name: string): string | number =>
  isLoose(name) ? [...loose.value.keys()].indexOf(name) : name;

export function renameLoosePart(from: string, to: string): void {
  loose.value = new Map(
    [...loose.value].map(([name, config]) => [name === from ? to : name, config]),
  );
  selected.value = to;
  inHand.value = null;
}

export async function changePart(name: string, patch: DevicePatch): Promise<void> {
  const before = loose.value.get(name);
  if (!before) {
    await wire({ devices: { [name]: patch } });
    return;
  }
  const entries = Object.entries({ ...before, ...patch }).filter(([, value]) => value !== null);
  const config = Object.fromEntries(entries) as DeviceConfig;
  setLoose(name, config);
  if (parts.value.find((part) => part.name === name)?.leads.some(isMissing)) return;
  const made = await wire({ devices: { [name]: config } });
  setLoose(name, made === undefined ? before : null);
}

export async function removePart(name: string, prune = false): Promise<void> {
  inHand.value = removalInDoubt.value = null;
  if (isLoose(name)) return setLoose(name, null);
  await wire({ devices: { [name]: null }, prune });
  if (refusal.value?.code !== "in-use") return;
  refusal.value = null;
  selected.value = removalInDoubt.value = name;
}

export function objectionTo(lead: Lead, pin: string): Mistake | null {
  return objection(lead, pin, catalogue.value?.analogPins.includes(pin) ?? false, parts.value);
}

/** Wires the lead to that pin, or unplugs it. */
export function connectLead(lead: Lead, pin: string | null): void {
  inHand.value = null;
  selected.value = lead.part;
  refusedWire.value = pin === null ? null : objectionTo(lead, pin);
  if (!refusedWire.value && pin !== lead.pin) void changePart(lead.part, { [lead.terminal]: pin });
}
