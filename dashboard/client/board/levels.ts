import { deepComputed } from "../signals/deep-computed.js";
import { state, status } from "../state/store.js";
import { type Lead, RX } from "./parts.js";

type PinDisplay = "high" | "low" | "floating" | "analog" | "pwm" | "unused";

/** Written in the pad, so that a level never rests on colour alone. */
export const GLYPHS: Record<PinDisplay, string> = {
  high: "1",
  low: "0",
  floating: "?",
  analog: "~",
  pwm: "P",
  unused: "",
};

export const pinStates = deepComputed(() => state.value?.pins ?? {});

/** Slower pulses are seen one by one. */
const FUSION_HZ = 40;

/** Pins whose level changes too fast to draw. While the run is paused, they show it as others do. */
export const blurredPwm = deepComputed(() =>
  Object.fromEntries(
    Object.entries(status.value === "running" ? (state.value?.pwm ?? {}) : {}).filter(
      ([, { duty, hz }]) => hz >= FUSION_HZ && duty > 0 && duty < 1,
    ),
  ),
);

/** `lead` is one that is wired to the pin, if any is. */
export function levelOf(pin: string | null, lead: Lead | undefined): PinDisplay {
  if (pin === null || pin === RX) return "unused";
  if (lead?.role === "analog") return "analog";
  if (blurredPwm.value[pin]) return "pwm";
  const now = pinStates.value[pin];
  if (!now) return lead ? "floating" : "unused";
  return now.floating ? "floating" : now.level ? "high" : "low";
}
