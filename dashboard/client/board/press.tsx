// Turns pointer and keyboard events into the press and the release of a button on the board.
import { computed, effect, signal } from "@preact/signals";
import type { ButtonHTMLAttributes } from "preact";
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

/** If the scenario paused the run, and not the student, who would see an input do nothing. */
export function resumeIfPausedByLab(): void {
  const pausedBy = state.value?.playback.pausedBy;
  if (pausedBy === "start" || (pausedBy === "end" && !bench.value?.savedRun))
    void tryRequest("resume", {});
}

type PressStep = "press" | "pulse";

const stepOf = ({ kind }: Part): PressStep => (kind.accepts.press ? "press" : "pulse");

async function press(name: string, step: PressStep): Promise<void> {
  resumeIfPausedByLab();
  if (step === "pulse") {
    await tryRequest("input", { step: { pulse: name } });
  } else if (presses.value.has(name)) {
    update(name, { releaseRequested: false });
  } else {
    update(name, {});
    const made = await tryRequest("input", { step: { press: name, hold: "forever" } });
    update(name, made && state.value ? { since: { run: state.value.run, atMs: made.atMs } } : null);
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

/** Props that make a button press a part for as long as it is held, or pulse it. */
export function pressProps(name: string, step: PressStep): ButtonHTMLAttributes<HTMLButtonElement> {
  const letGo = (): void => {
    if (step === "press") requestRelease(name);
  };
  return {
    "aria-label": t()[step](label().device(name)),
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      void press(name, step);
    },
    onLostPointerCapture: letGo,
    onKeyDown(event) {
      if (!isActivationKey(event)) return;
      event.preventDefault();
      if (!event.repeat) void press(name, step);
    },
    onKeyUp(event) {
      if (!isActivationKey(event)) return;
      event.preventDefault();
      letGo();
    },
    onBlur: letGo,
    onContextMenu: (event) => event.preventDefault(),
    // A screen reader clicks with neither pointer nor key.
    onClick: (event) => event.detail === 0 && press(name, step).then(letGo),
  };
}

/** Covers the card of a built-in part that can be pressed or pulsed. */
export function PressButton({ part }: { part: Part }) {
  const { name, kind, model } = part;
  if (model || (!kind.accepts.press && !kind.accepts.pulse)) return null;
  return <button type="button" class="part-overlay" {...pressProps(name, stepOf(part))} />;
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
  if (part) void press(part.name, stepOf(part));
});
addEventListener("keyup", (event) => {
  const part = partFor(event);
  if (part) requestRelease(part.name);
});
addEventListener("blur", () => [...presses.value.keys()].forEach(requestRelease));
addEventListener("pagehide", () => [...presses.value.keys()].forEach(release));
