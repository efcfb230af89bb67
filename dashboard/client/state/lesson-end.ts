// The pause with which a lab's lesson ends.
import { computed, signal } from "@preact/signals";
import { onMessage } from "./connection.js";
import { bench, state } from "./store.js";

/** The run can go on from here, unlike a recording, whose end has the same `pausedBy`. */
export const isAtLessonEnd = computed(
  () => state.value?.playback.pausedBy === "end" && !bench.value?.savedRun,
);

const endedMs = signal(0);
onMessage("bench", () => {
  endedMs.value = 0;
});
onMessage("state", ({ playback, atMs }) => {
  if (playback.pausedBy === "end" && !bench.value?.savedRun) endedMs.value = atMs;
});

/** The scenario's zoom, widened to hold a lesson that the settings made longer. */
export const openingZoomMs = computed(() => {
  const { zoomMs, untilMs } = bench.value?.opening ?? {};
  if (!zoomMs || !untilMs || endedMs.value < untilMs + 1) return zoomMs;
  return Math.ceil((zoomMs * endedMs.value) / untilMs);
});
