import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { deepComputed } from "../../signals/deep-computed.js";
import { connectionStatus, onMessage, RequestError, request } from "../../state/connection.js";
import { withProgress } from "../../state/progress.js";
import { viewedSide } from "../../state/side.js";
import { bench, nowMs, status } from "../../state/store.js";
import { fixedStartMs, timelineData, viewUpTo } from "./viewport.js";

const WIDEST = 4000;
const RETRY_MS = 300;

/** A reply that takes longer than this shows "Drawing…", with its progress. */
const SLOW_REPLY_MS = 400;

/** Whether the lanes are waiting for the server to replay the run. */
export const replaying = signal(false);

const statesReceived = signal(0);
onMessage("state", () => {
  statesReceived.value++;
});

/** A span that was still going on when it was drawn has to be drawn again, to learn its end. */
const unfinished = computed(() =>
  timelineData.value?.lanes.some(
    (lane) => lane.shape === "slices" && lane.slices.some(({ ended }) => ended === "open"),
  ),
);

/**
 * Keeps `timelineData` up to date with the view, until the returned function is called. It sends
 * one request at a time and then waits, for longer after a slow reply, so that drawing never
 * starves the simulation.
 */
export function pollTimeline(width: ReadonlySignal<number>): () => void {
  const wanted = deepComputed(() => {
    if (connectionStatus.value !== "open" || status.value === "seeking" || width.value < 1)
      return null;
    const shown = viewUpTo(nowMs.value);
    const spanMs = shown.toMs - shown.fromMs;
    // With a margin, a drag finds the lanes already there.
    const marginMs = fixedStartMs.value === null ? 0 : spanMs / 2;
    const fromMs = Math.max(0, shown.fromMs - marginMs);
    const toMs = Math.min(shown.toMs + marginMs, nowMs.value);
    if (toMs < fromMs) return null;
    const pixels = Math.min(WIDEST, Math.ceil((width.value * (toMs - fromMs)) / spanMs) || 1);
    return {
      window: { fromMs, toMs, width: pixels, side: viewedSide.value },
      run: bench.value?.run,
      // With ideal timing a step can add to the present without moving the clock.
      asOf: unfinished.value || toMs === nowMs.value ? statesReceived.value : 0,
    };
  });

  let answered: typeof wanted.value = null;
  let busy = false;
  let stopped = false;
  const catchUp = async (): Promise<void> => {
    if (busy) return;
    busy = true;
    for (let next = wanted.peek(); next && next !== answered && !stopped; next = wanted.peek()) {
      const started = performance.now();
      let delayMs = RETRY_MS;
      const slowReplyTimer = setTimeout(() => {
        replaying.value = true;
      }, SLOW_REPLY_MS);
      try {
        const timeline = await withProgress("timeline", request("timeline", next.window));
        const current = next.run === bench.peek()?.run && next.window.side === viewedSide.peek();
        if (current) timelineData.value = timeline;
        answered = next;
        delayMs = Math.min(performance.now() - started, RETRY_MS);
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        // Another page on the same session may have asked in the meantime.
        if (error.code !== "superseded") answered = next;
      }
      clearTimeout(slowReplyTimer);
      replaying.value = false;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
    busy = false;
  };
  const stop = effect(() => {
    if (wanted.value) void catchUp();
  });
  return () => {
    stopped = true;
    stop();
  };
}
