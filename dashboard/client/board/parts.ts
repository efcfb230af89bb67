// The scenario's devices, as the board draws them. All of it derives from the device kinds.

import type {
  Catalogue,
  DeviceConfig,
  DevicePatch,
  ModelView,
  Role,
} from "../../../sim/session/protocol/messages.js";
import { modelRole, pinsAt } from "../../../sim/session/protocol/terminals.js";

type Kind = Catalogue["devices"][string];

export interface Part {
  name: string;
  config: DeviceConfig;
  kind: Kind;
  leads: Lead[];
  /** Only a custom device has this. */
  model?: ModelShape;
}

/** What a custom device turns out to have, once its model runs. */
export interface ModelShape extends Omit<ModelView, "setTo"> {
  values: string[];
  hasText: boolean;
}

const NOT_STARTED: ModelShape = {
  pins: {},
  steps: [],
  takesOver: false,
  values: [],
  hasText: false,
};

/** One terminal of a part, and the pin that it is wired to. */
export interface Lead {
  part: string;
  /** Its name among the part's leads: "pin", "DB4", or what a model calls it. */
  terminal: string;
  /** The key of the part's entry that holds its pin, and its place there if that is a list. */
  key: string;
  place?: number;
  role: Role;
  optional: boolean;
  pin: string | null;
}

/** The UART's input. A part that sends bytes is always wired to it. */
export const RX = "RX";

export function partsOf(
  devices: [string, DeviceConfig][],
  kinds: Catalogue["devices"],
  models: ReadonlyMap<string, ModelShape> = new Map(),
): Part[] {
  return devices.flatMap(([name, config]) => {
    const kind = kinds[config.type];
    if (!kind) return [];
    if (kind.hasModel) return customPart(name, config, kind, models.get(name) ?? NOT_STARTED);
    const leads = Object.entries(kind.terminals).flatMap(([key, terminal]) =>
      leadsOfTerminal(name, key, terminal, pinsAt(config, key)),
    );
    if (kind.accepts.send) {
      leads.push({
        part: name,
        terminal: "tx",
        key: "tx",
        role: "drives",
        optional: false,
        pin: RX,
      });
    }
    return { name, config, kind, leads };
  });
}

/** A list offers one place more than it has pins. While it is being wired, "" marks an open place. */
function leadsOfTerminal(
  part: string,
  key: string,
  { role, optional, list }: Kind["terminals"][string],
  pins: string[],
): Lead[] {
  if (!list)
    return [{ part, terminal: key, key, role, optional: optional ?? false, pin: pins[0] ?? null }];
  return list.names.slice(0, Math.max(list.min, pins.length) + 1).map((terminal, place) => ({
    part,
    terminal,
    key,
    place,
    role,
    optional: place >= list.min,
    pin: pins[place] || null,
  }));
}

/** Its kind accepts only the steps that its model takes. */
function customPart(name: string, config: DeviceConfig, kind: Kind, model: ModelShape): Part {
  const leads = Object.entries(config.pins as Record<string, string>).map(
    ([terminal, pin]): Lead => {
      // A model may let go of an output.
      const role = modelRole(pin, model.pins[terminal] === "output" ? "switches" : "listens");
      return { part: name, terminal, key: "pins", role, optional: false, pin };
    },
  );
  const accepts: Kind["accepts"] = Object.fromEntries(
    model.steps.map((step) => [step, kind.accepts[step]]),
  );
  if (accepts.set) accepts.set = { ...accepts.set, ...model.range };
  return { name, config, kind: { ...kind, accepts }, leads, model };
}

/** The change to the part's entry that wires the lead to that pin, or unplugs it. */
export function patchFor({ config, model }: Part, lead: Lead, pin: string | null): DevicePatch {
  const { key, place, terminal } = lead;
  if (model) return { pins: { ...(config.pins as Record<string, string>), [terminal]: pin } };
  if (place === undefined) return { [key]: pin };
  const old = pinsAt(config, key);
  const pins =
    pin === null
      ? old.toSpliced(place, 1)
      : Array.from({ length: Math.max(old.length, place + 1) }, (_, at) =>
          at === place ? pin : (old[at] ?? ""),
        );
  return { [key]: pins.length > 0 ? pins : null };
}

/** A part whose text is drawn large, above the board. */
export const isDisplay = ({ kind }: Part): boolean => Boolean(kind.showsText && !kind.hasModel);

export const isMissing = (lead: Lead): boolean => lead.pin === null && !lead.optional;

export const sameLead = (a: Lead, b: Lead): boolean =>
  a.part === b.part && a.terminal === b.terminal;

/** "smoke" for a part's main terminal, and "temp.ready" for another. */
export const leadName = ({ part, terminal }: Lead): string =>
  terminal === "pin" ? part : `${part}.${terminal}`;

/** "button1", or the next such name that is free. */
export function freeName(type: string, parts: Part[]): string {
  let number = 1;
  while (parts.some(({ name }) => name === type + number)) number++;
  return type + number;
}
