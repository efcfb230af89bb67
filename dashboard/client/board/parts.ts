// The scenario's devices, as the board draws them. All of it derives from the device kinds.
import type { Catalogue, DeviceConfig, Role } from "../../../sim/session/protocol/messages.js";

type Kind = Catalogue["devices"][string];

export interface Part {
  name: string;
  config: DeviceConfig;
  kind: Kind;
  leads: Lead[];
}

/** One terminal of a part, and the pin that it is wired to. */
export interface Lead {
  part: string;
  terminal: string;
  role: Role;
  optional: boolean;
  pin: string | null;
}

/** The UART's input. A part that sends bytes is always wired to it. */
export const RX = "RX";

export function partsOf(devices: [string, DeviceConfig][], kinds: Catalogue["devices"]): Part[] {
  return devices.flatMap(([name, config]) => {
    const kind = kinds[config.type];
    if (!kind) return [];
    const leads = Object.entries(kind.terminals).map(
      ([terminal, { role, optional = false }]): Lead => ({
        part: name,
        terminal,
        role,
        optional,
        pin: config[terminal] === undefined ? null : String(config[terminal]),
      }),
    );
    if (kind.accepts.send) {
      leads.push({ part: name, terminal: "tx", role: "drives", optional: false, pin: RX });
    }
    return [{ name, config, kind, leads }];
  });
}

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
