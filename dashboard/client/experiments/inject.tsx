import { computed, signal } from "@preact/signals";
import type { BenchMessage } from "../../../sim/session/protocol/messages.js";
import { formatDuration, formatMoment } from "../i18n/format.js";
import { describeTask } from "../i18n/words.js";
import { steady } from "../signals/deep-computed.js";
import { perform } from "../state/connection.js";
import { bench, entry, state, status } from "../state/store.js";
import { Button } from "../ui/button.js";
import { NumberField } from "../ui/number-field.js";
import { t } from "./words.js";

const chosen = signal<string | null>(null);
const lengthMs = signal(800);
const injected = signal<{ on: BenchMessage | null; atMs: number; forMs: number } | null>(null);

const targets = steady(() => state.value?.stallTargets ?? ["main"]);

const isIsr = (target: string): boolean => target.startsWith("irq:");

/** Until the user chooses, whatever runs most often, since that shows its effect soonest. */
const target = computed(() => {
  if (chosen.value !== null && targets.value.includes(chosen.value)) return chosen.value;
  const { events, irqs } = state.value ?? {};
  const busiest = (runs: (name: string) => number | undefined) =>
    targets.value.filter(runs).sort((a, b) => (runs(b) ?? 0) - (runs(a) ?? 0))[0];
  return (
    busiest((name) => entry(events, name)?.handled) ??
    busiest((name) => (isIsr(name) ? entry(irqs, name.slice(4))?.serviced : 0)) ??
    targets.value[0] ??
    "main"
  );
});

async function inject(event: Event): Promise<void> {
  event.preventDefault();
  const forMs = lengthMs.value;
  const step = await perform("input", { step: { stall: target.value, for: `${forMs}ms` } });
  if (step) injected.value = { on: bench.value, atMs: step.atMs, forMs };
}

export function Inject() {
  const last = injected.value?.on === bench.value ? injected.value : null;
  return (
    <form class="inject" onSubmit={inject}>
      <select
        aria-label={t().which}
        value={target.value}
        onChange={(event) => {
          chosen.value = event.currentTarget.value;
        }}
      >
        {targets.value.map((name) => (
          <option key={name} value={name}>
            {describeTask(name)}
          </option>
        ))}
      </select>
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
      <p class="soft" role="status">
        {last ? t().injected(formatMoment(last.atMs), formatDuration(last.forMs)) : t().watch}
      </p>
    </form>
  );
}
