// Turns pointer and keyboard events into the press and the release of a button on the board.
import { computed, effect, signal } from "@preact/signals";
import { label } from "../i18n/labels.js";
import { connectionStatus, tryRequest } from "../state/connection.js";
import { bench, state } from "../state/store.js";
import type { Part } from "./parts.js";
import { parts } from "./wiring.js";
import { t } from "./words.js";

/**
 * In simulated time. A finger cannot tap faster, and firmware would rightly take a shorter press
 * for bounce. It also keeps a button down that was clicked while paused, ready to be stepped through.
 */
const SHORTEST_PRESS_MS = 60;

interface Press {
  /** When the press took effect. Null until the server has replied. */
  since: { run: number; atMs: number } | null;
  releaseRequested: boolean;
}

export const presses = signal<ReadonlyMap<string, Press>>(new Map());

function update(name: string, change: Partial<Press> | null): void {
  const next = new Map(presses.peek());
  if (change)
    next.set(name, { since: null, releaseRequested: false, ...next.get(name), ...change });
  else next.delete(name);
  presses.value = next;
}

/** The scenario paused the run, and not the student, who would see the press do nothing. */
function isPausedByLab(): boolean {
  const pausedBy = state.value?.playback.pausedBy;
  return pausedBy === "start" || (pausedBy === "end" && !bench.value?.savedRun);
}

async function press({ name, kind }: Part): Promise<void> {
  if (isPausedByLab()) void tryRequest("resume", {});
  if (!kind.accepts.press) {
    await tryRequest("input", { step: { pulse: name } });
  } else if (presses.value.has(name)) {
    update(name, { releaseRequested: false });
  } else {
    update(name, {});
    const step = await tryRequest("input", { step: { press: name, hold: "forever" } });
    update(name, step && state.value ? { since: { run: state.value.run, atMs: step.atMs } } : null);
  }
}

function requestRelease(name: string): void {
  if (presses.value.has(name)) update(name, { releaseRequested: true });
}

function release(name: string): void {
  update(name, null);
  if (parts.peek().some((part) => part.name === name))
    void tryRequest("input", { step: { release: name } });
}

effect(() => {
  if (presses.value.size === 0 || connectionStatus.value !== "open" || !state.value) return;
  const { run, atMs } = state.value;
  for (const [name, { since, releaseRequested }] of presses.value) {
    if (releaseRequested && since && (run !== since.run || atMs >= since.atMs + SHORTEST_PRESS_MS))
      release(name);
  }
});

const isActivationKey = ({ key }: KeyboardEvent): boolean => key === " " || key === "Enter";

/** Covers the card of a part that can be pressed or pulsed. */
export function PressButton({ part }: { part: Part }) {
  const { name, kind } = part;
  if (!kind.accepts.press && !kind.accepts.pulse) return null;
  return (
    <button
      type="button"
      class="part-overlay"
      aria-label={
        kind.accepts.press ? t().press(label().device(name)) : t().pulse(label().device(name))
      }
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        void press(part);
      }}
      onLostPointerCapture={() => requestRelease(name)}
      onKeyDown={(event) => {
        if (!isActivationKey(event)) return;
        event.preventDefault();
        if (!event.repeat) void press(part);
      }}
      onKeyUp={(event) => {
        if (!isActivationKey(event)) return;
        event.preventDefault();
        requestRelease(name);
      }}
      onBlur={() => requestRelease(name)}
      onContextMenu={(event) => event.preventDefault()}
      // A screen reader clicks with neither pointer nor key.
      onClick={(event) => event.detail === 0 && press(part).then(() => requestRelease(name))}
    />
  );
}

/** The parts that the keys 1 to 9 operate, in the scenario's order. */
export const shortcutParts = computed(() =>
  parts.value.filter(({ kind }) => kind.accepts.press || kind.accepts.pulse).slice(0, 9),
);

// By position, since some keyboards need Shift for their digits.
const partFor = ({ code }: KeyboardEvent): Part | undefined =>
  shortcutParts.value[Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1];

const TAKES_DIGITS =
  "input:not([type=range], [type=radio], [type=checkbox]), textarea, select, [contenteditable], dialog";

addEventListener("keydown", (event) => {
  const typing = (event.target as Element).closest(TAKES_DIGITS);
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const part = partFor(event);
  if (part) void press(part);
});
addEventListener("keyup", (event) => {
  const part = partFor(event);
  if (part) requestRelease(part.name);
});
addEventListener("blur", () => [...presses.value.keys()].forEach(requestRelease));
addEventListener("pagehide", () => [...presses.value.keys()].forEach(release));
