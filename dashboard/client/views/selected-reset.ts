import { signal } from "@preact/signals";
import type { ResetReport } from "../../../sim/session/protocol/messages.js";
import { onMessage } from "../state/connection.js";
import { onViewedRunChange, viewedSide } from "../state/side.js";
import { rewind } from "../state/store.js";
import { openTab } from "../ui/navigation.js";

/** The time of the reset that is being read, or null for the latest. */
export const selectedResetMs = signal<number | null>(null);

/** A reset that was rewound past. Its post-mortem stays visible while the code is fixed. */
export const rewoundReset = signal<ResetReport | null>(null);

export function showPostMortem(atMs: number | null): void {
  selectedResetMs.value = atMs;
  rewoundReset.value = null;
  openTab("resets");
}

export async function rewindBefore(reset: ResetReport, toMs: number): Promise<void> {
  if ((await rewind(toMs)) !== undefined) rewoundReset.value = reset;
}

onViewedRunChange(() => {
  selectedResetMs.value = rewoundReset.value = null;
});
onMessage("reset", ({ side }) => {
  if (side === viewedSide.value) rewoundReset.value = null;
});
