import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Snapshot } from "../../../sim/session/protocol/messages.js";
import { deepComputed } from "../signals/deep-computed.js";
import { tryRequest } from "../state/connection.js";
import { getOwn, state } from "../state/store.js";
import { presses } from "./press.js";

/** What a device is doing, in several signals, so that a card renders only when its own change. */
export interface LiveDevice {
  set(to: number | boolean): Promise<void>;
  active: ReadonlySignal<boolean>;
  activations: ReadonlySignal<number>;
  /** How bright it looks, from 0 to 1, in steps of a hundredth. */
  duty: ReadonlySignal<number>;
  /** Its first value. */
  value: ReadonlySignal<number | undefined>;
  /** What a model was last set to. */
  setTo: ReadonlySignal<number | undefined>;
  values: ReadonlySignal<Record<string, number>>;
  text: ReadonlySignal<string>;
  flickers: ReadonlySignal<boolean>;
  display: ReadonlySignal<Snapshot["displays"][string] | null>;
}

/** A flicker is over in a few frames, so the word for it stays this long. */
const FLICKER_TOLD_MS = 1000;

/** Whether the finding on that display has lately counted another flicker. */
function flickerOf(name: string): ReadonlySignal<boolean> {
  let counted = Number.POSITIVE_INFINITY;
  let lastMs = Number.NEGATIVE_INFINITY;
  return computed(() => {
    const { findings = [], atMs = 0 } = state.value ?? {};
    const found = findings.find(
      ({ code, evidence }) => code === "display-flicker" && evidence.device === name,
    );
    const count = Number(found?.evidence.count ?? 0);
    if (count > counted) lastMs = atMs;
    else if (atMs < lastMs || count === 0) lastMs = Number.NEGATIVE_INFINITY;
    counted = count;
    return atMs - lastMs < FLICKER_TOLD_MS;
  });
}

export function useDevice(name: string): LiveDevice {
  return useMemo(() => {
    const report = () => getOwn(state.value?.devices, name);
    // An input takes effect a cycle later, which while paused may be a long wait.
    const requested = signal<{ to: number | boolean; run?: number; atMs: number } | null>(null);
    const pending = () =>
      state.value &&
      requested.value?.run === state.value.run &&
      state.value.atMs <= requested.value.atMs
        ? requested.value.to
        : undefined;
    const pendingOr = (now: number | undefined) => {
      const to = pending();
      return typeof to === "number" ? to : now;
    };
    return {
      async set(to) {
        const step = await tryRequest("input", { step: { set: name, to } });
        if (step) requested.value = { to, run: state.value?.run, atMs: step.atMs };
      },
      active: computed(() => {
        const to = pending();
        return typeof to === "boolean" ? to : report()?.active || presses.value.has(name);
      }),
      activations: computed(() => report()?.activations ?? 0),
      duty: computed(() => {
        const duty = getOwn(state.value?.duties, name) ?? 0;
        return duty % 1 === 0 ? duty : Math.min(Math.max(Math.round(duty * 100), 1), 99) / 100;
      }),
      value: computed(() => pendingOr(getOwn(state.value?.values, name))),
      setTo: computed(() => pendingOr(getOwn(state.value?.models, name)?.setTo)),
      values: deepComputed(() =>
        Object.fromEntries(
          Object.entries(report()?.values ?? {}).map(([value, { last }]) => [value, last]),
        ),
      ),
      flickers: flickerOf(name),
      text: computed(() => report()?.text ?? ""),
      display: deepComputed(() => getOwn(state.value?.displays, name) ?? null),
    };
  }, [name]);
}
