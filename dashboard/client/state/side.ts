// While two variants run side by side, every view but Compare shows one of them.
import { computed, signal } from "@preact/signals";
import type { Side, Snapshot } from "../../../sim/session/protocol/messages.js";
import { onMessage } from "./connection.js";
import { state } from "./store.js";

export const SIDES = ["a", "b"] as const;

export const viewedSide = signal<Side>("a");

/** That side's part of the state. */
export const viewed = computed<Snapshot | undefined>(() =>
  viewedSide.value === "b" ? state.value?.b : (state.value ?? undefined),
);

export const viewedResetCount = computed(() =>
  viewed.value ? viewed.value.resets.length + viewed.value.omitted.resets : 0,
);

/** Whether the firmware has started the watchdog in this run. Until then, no advice names it. */
export const usesWatchdog = computed(() => viewed.value?.watchdog.timeoutMs != null);

export const hasQueue = (side?: Snapshot | null): boolean =>
  Object.keys(side?.queues ?? {}).length > 0;

export const viewedHasQueue = computed(() => hasQueue(viewed.value));

/** Calls `listener` whenever the views switch to another run, or to the other side. */
export function onViewedRunChange(listener: () => void): void {
  onMessage("bench", listener);
  viewedSide.subscribe(listener);
}

onMessage("bench", ({ variant }) => {
  if (!variant) viewedSide.value = "a";
});
