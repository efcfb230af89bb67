import type { ResetReason } from "../../../hal/mcu/records.js";
import { durationText } from "../duration.js";
import type { ResetReport } from "../report.js";
import { type FirmwareLanguage, spelledIn } from "../wasm/spelling.js";

type Evidence = Omit<ResetReport, "explanation">;

const rounded = (ms: number): string =>
  durationText(ms, "ms", { number: (value) => String(Math.round(value * 1000) / 1000) });

function described(label: string): string {
  if (label === "main") return "the main program";
  return label.startsWith("irq:") ? `the ${label.slice(4)} ISR` : `the "${label}" handler`;
}

/** Says in one sentence why the chip was reset. */
export function explainReset(
  reason: ResetReason,
  reset: Evidence,
  language: FirmwareLanguage,
): string {
  if (reason === "external") return "The reset pin was pulled low.";
  if (reason === "software") return `Firmware called ${spelledIn(language, "hal.reset()")}.`;
  const unfed = rounded(reset.atMs - (reset.lastFeedMs ?? 0));
  if (reason === "window") {
    return `The watchdog was fed ${unfed} after its last feed or start, before its window opened.`;
  }
  const opening = `The watchdog went ${unfed} without a feed`;
  if (reset.faulted) return `${opening}: the CPU was hanging after a fault.`;
  if (reset.injected) {
    return `${opening}, because of an injected stall. No line of the firmware caused it.`;
  }
  if (reset.mainReturned) return `${opening}: main had returned, so no loop was left to feed it.`;
  const [longest = { what: reset.running, ms: 0 }] = reset.ranSince;
  if (longest.what === "sleep") {
    return `${opening}: the CPU slept for ${rounded(longest.ms)} of it, and the watchdog counts on during sleep. Wake the loop with a tick, and feed the watchdog each time.`;
  }
  return `${opening}: ${described(longest.what)} had the CPU for ${rounded(longest.ms)} of it.`;
}
