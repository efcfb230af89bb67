import { deepComputed } from "../signals/deep-computed.js";
import { catalogue, state } from "../state/store.js";
import { RX } from "./parts.js";

type PinDisplay = "high" | "low" | "floating" | "analog" | "unused";

/** Written in the pad, so that a level never rests on colour alone. */
export const GLYPHS: Record<PinDisplay, string> = {
  high: "1",
  low: "0",
  floating: "?",
  analog: "~",
  unused: "",
};

export const pinStates = deepComputed(() => state.value?.pins ?? {});

export function levelOf(pin: string | null, wired: boolean): PinDisplay {
  if (pin === null || pin === RX) return "unused";
  if (catalogue.value?.analogPins.includes(pin)) return wired ? "analog" : "unused";
  const now = pinStates.value[pin];
  if (!now) return wired ? "floating" : "unused";
  return now.floating ? "floating" : now.level ? "high" : "low";
}
