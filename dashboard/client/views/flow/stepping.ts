// Which step of the run the Flow view shows. Going back moves only the picture, never the run.
import { batch, computed, signal } from "@preact/signals";
import type { Flow, Side } from "../../../../sim/session/protocol/messages.js";
import { onMessage, tryRequest } from "../../state/connection.js";
import { onViewedRunChange, SIDES, viewedSide } from "../../state/side.js";
import { bench, state, status } from "../../state/store.js";

/** Wall time for which a step stays up as they play: enough to read its caption. */
const STEP_MS = 1600;
const MOST_TRIES = 10;
/** More steps than this between two pictures are too many to follow. */
const MANY_STEPS = 8;

const present = { a: signal<Flow | null>(null), b: signal<Flow | null>(null) };
/** An earlier step, while the user looks at one. */
const earlier = signal<Flow | null>(null);

export const flow = computed(() => earlier.value ?? present[viewedSide.value].value);
export const isEarlier = computed(() => earlier.value !== null);
/** Whether the steps go on by themselves, one at a time. */
export const playing = signal(false);
/** Why the last step forwards found nothing: the run came to its end, or a step's minute passed. */
export const noStep = signal<"end" | "idle" | null>(null);
/** Whether so many steps go by between two pictures that no caption or movement could be followed. */
export const tooFast = computed(() => status.value === "running" && busyPictures.value > 1);
/** Rises with each picture that has skipped many steps, and falls with each other. */
const busyPictures = signal(0);

/** Moves are made one after another, so that each key press is one step however fast they come. */
let moves = Promise.resolve();
let movesWaiting = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export const isMoving = (): boolean => movesWaiting > 0;

function move(make: (from: Flow, side: Side) => Promise<number>): Promise<void> {
  movesWaiting++;
  moves = moves.then(async () => {
    const [from, side, run] = [flow.value, viewedSide.value, bench.value?.run];
    if (from && status.value !== "stopped") {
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

/** Runs to the next step. Only side "a" can pause the run, so side "b" may take a few tries. */
async function runPast(step: number, side: Side): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await tryRequest("step", { to: "flow" });
    if (side === "a" || state.value?.playback.pausedBy !== "flow") return;
    if ((await tryRequest("flow", { step, side }))?.lastStep !== step) return;
  }
}

/** Returns whether there was a next step. */
async function advance(): Promise<boolean> {
  let from: number | undefined;
  await move(async ({ step, lastStep }, side) => {
    from = step;
    if (step === lastStep) await runPast(step, side);
    return step + 1;
  });
  const { step } = flow.value ?? {};
  if (from === undefined || step === undefined) return false;
  const pausedBy = state.value?.playback.pausedBy;
  noStep.value =
    step > from ? null : pausedBy === "end" ? "end" : pausedBy === "user" ? "idle" : null;
  return step > from;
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
  noStep.value = null;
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
  noStep.value = null;
}

onMessage("flow", (message) => {
  const added = message.lastStep - (present[message.side].value?.lastStep ?? message.lastStep);
  if (message.side === viewedSide.value) {
    const change = added > MANY_STEPS ? 1 : -0.25;
    busyPictures.value = Math.max(0, Math.min(busyPictures.value + change, 4));
  }
  present[message.side].value = message;
  // The time controls, or another page, have moved the run on.
  const shown = earlier.value ?? message;
  const hasPassed = earlier.value ? message.lastStep > shown.lastStep : added > 0;
  if (message.side === viewedSide.value && hasPassed && movesWaiting === 0) followRun();
});

onMessage("state", ({ playback }) => {
  if (playback.status === "running" && movesWaiting === 0) followRun();
});

onMessage("bench", () => {
  for (const side of SIDES) present[side].value = null;
});

onViewedRunChange(followRun);
