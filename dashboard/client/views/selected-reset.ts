import { signal } from "@preact/signals";
import type { ResetReport } from "../../../sim/session/protocol/messages.js";
import { onMessage } from "../state/connection.js";
import { onOtherRun, viewedSide } from "../state/side.js";
import { rewind } from "../state/store.js";
import { openTab } from "../ui/navigation.js";

/** The moment of the reset that is being read, or null for the latest. */
export const chosenMs = signal<number | null>(null);

/** A reset that was rewound past. Its post-mortem stays up, to be read while the code is mended. */
export const undone = signal<ResetReport | null>(null);

export function showPostMortem(atMs: number | null): void {
  chosenMs.value = atMs;
  undone.value = null;
  openTab("resets");
}

export async function rewindBefore(reset: ResetReport, toMs: number): Promise<void> {
  if ((await rewind(toMs)) !== undefined) undone.value = reset;
}

onOtherRun(() => {
  chosenMs.value = undone.value = null;
});
onMessage("reset", ({ side }) => {
  if (side === viewedSide.value) undone.value = null;
});
