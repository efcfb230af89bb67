// Which step of the run the Flow view shows. Going back moves only the picture, never the run.
import { batch, computed, signal } from "@preact/signals";
import type { Flow, Side } from "../../../../sim/session/protocol/messages.js";
import { onMessage, tryRequest } from "../../state/connection.js";
import { onViewedRunChange, SIDES, viewedSide } from "../../state/side.js";
import { bench, nowMs, status } from "../../state/store.js";

/** Wall time for which a step stays up as they play: enough to read its caption. */
const STEP_MS = 1600;

const present = { a: signal<Flow | null>(null), b: signal<Flow | null>(null) };
/** An earlier step, while the user looks at one. */
const earlier = signal<Flow | null>(null);

export const flow = computed(() => earlier.value ?? present[viewedSide.value].value);
export const isEarlier = computed(() => earlier.value !== null);
/** Whether the steps go on by themselves, one at a time. */
export const playing = signal(false);
/** Whether the last step forwards ran for as long as a step may, and nothing happened. */
export const nothingNext = signal(false);

/** Moves are made one after another, so that each key press is one step however fast they come. */
let moves = Promise.resolve();
let movesWaiting = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function move(make: (from: Flow, side: Side) => Promise<number>): Promise<void> {
  // A key that is held down must not go on stepping after it is let go.
  if (movesWaiting >= 4) return moves;
  movesWaiting++;
  moves = moves.then(async () => {
    const [from, side, run] = [flow.value, viewedSide.value, bench.value?.run];
    if (from) {
      if (status.value === "running") await tryRequest("pause", {});
      const picture = await tryRequest("flow", { step: await make(from, side), side });
      if (picture && side === viewedSide.value && run === bench.value?.run) show(picture, side);
    }
    movesWaiting--;
  });
  return moves;
}

function show(picture: Flow, side: Side): void {
  const isLatest = picture.step === picture.lastStep;
  batch(() => {
    earlier.value = isLatest ? null : picture;
    if (isLatest) present[side].value = picture;
  });
}

/** Returns whether there was a next step. */
async function advance(): Promise<boolean> {
  let fromStep = Number.POSITIVE_INFINITY;
  let fromMs = 0;
  await move(async ({ step, lastStep }) => {
    [fromStep, fromMs] = [step, nowMs.value];
    if (step === lastStep) await tryRequest("step", { to: "flow" });
    return step + 1;
  });
  const moved = (flow.value?.step ?? 0) > fromStep;
  nothingNext.value = flow.value?.step === fromStep && nowMs.value > fromMs;
  return moved;
}

export function stopPlaying(): void {
  clearTimeout(timer);
  playing.value = false;
}

export function stepForwards(): void {
  stopPlaying();
  void advance();
}

/** Shows the step that `choose` gives for the one that is shown. */
export function goToStep(choose: (step: number) => number): void {
  stopPlaying();
  nothingNext.value = false;
  void move(async ({ step }) => Math.max(0, choose(step)));
}

export async function play(): Promise<void> {
  playing.value = true;
  const moved = await advance();
  if (!playing.value) return;
  clearTimeout(timer);
  if (moved) timer = setTimeout(play, STEP_MS);
  else stopPlaying();
}

function followRun(): void {
  stopPlaying();
  earlier.value = null;
  nothingNext.value = false;
}

onMessage("flow", (message) => {
  const isNew = message.lastStep !== present[message.side].value?.lastStep;
  present[message.side].value = message;
  // The time controls, or another page, have moved the run on.
  const shown = earlier.value ?? message;
  const hasPassed = earlier.value ? message.lastStep > shown.lastStep : isNew;
  if (message.side === viewedSide.value && hasPassed && movesWaiting === 0) followRun();
});

onMessage("state", ({ playback }) => {
  if (playback.status === "running" && movesWaiting === 0) followRun();
});

onMessage("bench", () => {
  for (const side of SIDES) present[side].value = null;
});

onViewedRunChange(followRun);
