// Wiring mistakes, found here so that they can be told in the student's language as they happen.
import type { PinState, Snapshot } from "../../../sim/session/protocol/messages.js";
import { type Lead, leadName, type Part, RX, sameLead } from "./parts.js";

export type WiringError = { pin: string; part: string } & (
  | { code: "needsAnalog" | "needsDigital" | "floats" | "notOutput" | "shorted" | "wrongPull" }
  | { code: "fights"; other: string }
);

/** The state leaves out a pin that firmware has not set up and that no part drives. */
const UNTOUCHED: PinState = { level: 0, floating: true, mode: "input" };

const leadsOn = (pin: string, parts: Part[]): Lead[] =>
  parts.flatMap(({ leads }) => leads).filter((lead) => lead.pin === pin);

/** Why that wire must not be made, or null if it may. */
export function wireError(
  lead: Lead,
  pin: string,
  isRightKind: boolean,
  parts: Part[],
): WiringError | null {
  const about = { pin, part: leadName(lead) };
  if (!isRightKind)
    return { code: lead.role === "analog" ? "needsAnalog" : "needsDigital", ...about };
  // Switches may share a pin, since an open switch does not drive it.
  const otherDriver = leadsOn(pin, parts).find(
    (other) =>
      !sameLead(other, lead) &&
      ([lead.role, other.role].includes("analog") ||
        ![lead.role, other.role].includes("listens")) &&
      !(lead.role === "switches" && other.role === "switches"),
  );
  return otherDriver ? { code: "fights", ...about, other: leadName(otherDriver) } : null;
}

/** Where the wiring and the way that firmware has set up the pins disagree. */
export function mismatches(parts: Part[], pins: Record<string, PinState>): WiringError[] {
  return parts.flatMap(({ leads, config, model }) =>
    leads.flatMap((lead): WiringError[] => {
      if (lead.pin === null || lead.pin === RX || lead.role === "analog") return [];
      // Only a model knows what it expects of a pin.
      if (model) return [];
      const state = pins[lead.pin] ?? UNTOUCHED;
      const about = { pin: lead.pin, part: leadName(lead) };
      if (lead.role === "listens") {
        const alone = leadsOn(lead.pin, parts).every(({ role }) => role === "listens");
        return alone && state.mode !== "output" ? [{ code: "notOutput", ...about }] : [];
      }
      if (state.mode === "output") return [{ code: "shorted", ...about }];
      if (state.floating) return [{ code: "floats", ...about }];
      const useless = config.to === "vcc" ? "pullup" : config.to === "ground" ? "pulldown" : null;
      return state.mode === useless && !config.resistor ? [{ code: "wrongPull", ...about }] : [];
    }),
  );
}

/** By then, set-up that is still running has the finding "never-returns". */
const LONGEST_SET_UP_MS = 11_000;

/**
 * Whether a pin that has not been set up may only be waiting for set-up to get that far. Firmware
 * has got past it once it has slept, handled an event, or used a pin as it is.
 */
export function mayBeSettingUp({ atMs, resets, cpu, events, findings }: Snapshot): boolean {
  if (cpu.sleep > 0 || Object.values(events).some(({ handled }) => handled > 0)) return false;
  if (findings.some(({ code }) => code === "floating-input" || code === "pin-not-output"))
    return false;
  return atMs - (resets.at(-1)?.atMs ?? 0) < LONGEST_SET_UP_MS;
}

/** The pull that gives a switch's pin a level while the switch is open. */
export function pullFor(pin: string, parts: Part[]): "pullup" | "pulldown" {
  const toSupply = parts.some(({ config, leads }) => config.to === "vcc" && leads[0]?.pin === pin);
  return toSupply ? "pulldown" : "pullup";
}
