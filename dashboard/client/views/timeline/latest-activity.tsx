// A short exercise is over within milliseconds, and the run goes on without it.
import { computed } from "@preact/signals";
import type { Slice, Timeline } from "../../../../sim/session/protocol/messages.js";
import { tryRequest } from "../../state/connection.js";
import { viewed, viewedSide } from "../../state/side.js";
import { nowMs } from "../../state/store.js";
import { Button } from "../../ui/button.js";
import { fixedStartMs, showRange, timelineData } from "./viewport.js";
import { t } from "./words.js";

/** Work that follows other work within this time belongs to the same burst. */
const BURST_GAP_MS = 1000;
const SEARCH_WIDTH = 1000;

/** Handlers, or for firmware that has run none, ISRs. */
const kindOfWork = computed(() => {
  const { events = {}, irqs = {} } = viewed.value ?? {};
  if (Object.values(events).some(({ handled }) => handled > 0)) return "handler";
  return Object.values(irqs).some(({ serviced }) => serviced > 0) ? "isr" : null;
});

function workIn({ lanes }: Timeline): Slice[] {
  return lanes.flatMap((lane) =>
    lane.shape === "slices" && lane.kind === kindOfWork.value ? lane.slices : [],
  );
}

const isIdle = computed(
  () =>
    fixedStartMs.value === null &&
    kindOfWork.value !== null &&
    timelineData.value !== null &&
    workIn(timelineData.value).length === 0,
);

async function showLatestBurst(): Promise<void> {
  const run = await tryRequest("timeline", {
    fromMs: 0,
    toMs: nowMs.value,
    width: SEARCH_WIDTH,
    side: viewedSide.value,
  });
  const [latest, ...earlier] = run ? workIn(run).sort((a, b) => b.endMs - a.endMs) : [];
  if (!latest) return;
  let fromMs = latest.startMs;
  for (const { startMs, endMs } of earlier) {
    if (fromMs - endMs <= BURST_GAP_MS) fromMs = Math.min(fromMs, startMs);
  }
  showRange(fromMs, latest.endMs);
}

/** Jumps to the firmware's latest work. Shown while the view follows the run and has none. */
export function LatestActivityButton() {
  if (!isIdle.value) return null;
  return (
    <Button icon="left" class="latest-activity" onClick={showLatestBurst}>
      {t().latestWork}
    </Button>
  );
}
