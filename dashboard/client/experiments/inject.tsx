import { computed, signal } from "@preact/signals";
import type { BenchMessage } from "../../../sim/session/protocol/messages.js";
import { formatDuration, formatTimestamp } from "../i18n/format.js";
import { describeRoutine } from "../i18n/words.js";
import { deepComputed } from "../signals/deep-computed.js";
import { tryRequest } from "../state/connection.js";
import { firmwareLanguage } from "../state/firmware-language.js";
import { usesWatchdog, viewedHasQueue } from "../state/side.js";
import { bench, getOwn, state, status } from "../state/store.js";
import { Button } from "../ui/button.js";
import { NumberField } from "../ui/number-field.js";
import { Select } from "../ui/select.js";
import { t } from "./words.js";

const selected = signal<string | null>(null);
const lengthMs = signal(800);
const injected = signal<{ on: BenchMessage | null; atMs: number; forMs: number } | null>(null);

const targets = deepComputed(() => state.value?.stallTargets ?? ["main"]);

const isIsr = (target: string): boolean => target.startsWith("irq:");

/** Until the user chooses, whatever runs most often, since that shows its effect soonest. */
const target = computed(() => {
  if (selected.value !== null && targets.value.includes(selected.value)) return selected.value;
  const { events, irqs } = state.value ?? {};
  const busiest = (runs: (name: string) => number | undefined) =>
    targets.value.filter(runs).sort((a, b) => (runs(b) ?? 0) - (runs(a) ?? 0))[0];
  return (
    busiest((name) => getOwn(events, name)?.handled) ??
    // The busiest ISR of a sketch is the one behind millis(), which the student did not write.
    (firmwareLanguage.value === "arduino" ? "main" : undefined) ??
    busiest((name) => (isIsr(name) ? getOwn(irqs, name.slice(4))?.serviced : 0)) ??
    targets.value[0] ??
    "main"
  );
});

async function inject(event: Event): Promise<void> {
  event.preventDefault();
  const forMs = lengthMs.value;
  const step = await tryRequest("input", { step: { stall: target.value, for: `${forMs}ms` } });
  if (step) injected.value = { on: bench.value, atMs: step.atMs, forMs };
}

function whatToWatch(): string {
  if (!viewedHasQueue.value) return t().watchWithoutQueue;
  return usesWatchdog.value ? t().watchWatchdog : t().watch;
}

export function Inject() {
  const last = injected.value?.on === bench.value ? injected.value : null;
  return (
    <form class="inject" onSubmit={inject}>
      <Select
        label={t().which}
        options={targets.value}
        value={target.value}
        describe={describeRoutine}
        onChange={(name) => {
          selected.value = name;
        }}
      />
      {t().lasting}
      <NumberField
        label={t().howLong}
        value={lengthMs.value}
        min={0.001}
        max={600_000}
        onChange={(ms) => {
          lengthMs.value = ms;
        }}
      />
      ms
      <Button type="submit" kind="primary" icon="bolt" disabled={status.value === "stopped"}>
        {t().inject}
      </Button>
      <p class="muted" role="status">
        {last
          ? t().injected(formatTimestamp(last.atMs), formatDuration(last.forMs))
          : whatToWatch()}
      </p>
    </form>
  );
}
