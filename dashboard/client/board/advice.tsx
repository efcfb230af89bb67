import { computed, effect, signal } from "@preact/signals";
import type { PinState } from "../../../sim/session/protocol/messages.js";
import { steady } from "../signals/deep-computed.js";
import { bench, state } from "../state/store.js";
import { SourceLink } from "../ui/links.js";
import { Notice } from "../ui/notice.js";
import { pinStates } from "./levels.js";
import { type Mistake, mayBeSettingUp, mismatches, pullFor } from "./mistakes.js";
import { isMissing, leadName } from "./parts.js";
import { editing, inHand, parts, refusedWire } from "./wiring.js";
import { t } from "./words.js";

/** Start-up code gets this long to set its pins up, at power-on and after each reset. */
const BOOT_MS = 10;

/** The pins as they last were outside a boot, or null during the first. */
const settledPins = signal<Record<string, PinState> | null>(null);

effect(() => {
  const { atMs = 0, resets = [] } = state.value ?? {};
  if (atMs - (resets.at(-1)?.atMs ?? 0) >= BOOT_MS) settledPins.value = pinStates.value;
  else if (resets.length === 0) settledPins.value = null;
});

const isSettingUp = computed(() => state.value !== null && mayBeSettingUp(state.value));

/** Code that never returns leaves the pins unattended, and they are not to blame for that. */
const hang = steady(() => {
  const finding = state.value?.findings.find(({ code }) => code === "never-returns");
  return finding ? { where: finding.where } : null;
});

function firstMismatch(): Mistake | undefined {
  const found = settledPins.value ? mismatches(parts.value, settledPins.value) : [];
  return found.find(
    ({ code }) => !isSettingUp.value || (code !== "floats" && code !== "notOutput"),
  );
}

/** In these labs the mistake is the exercise, so it is told only to a student who asks. */
const isExercise = computed(() => ["bug", "handout"].includes(bench.value?.topic ?? ""));

function Explanation({ mistake }: { mistake: Mistake }) {
  const { code, part, pin } = mistake;
  if (code === "fights") return <>{t().fights(part, pin, mistake.other)}</>;
  if (code === "needsAnalog" || code === "needsDigital") return <>{t()[code](part, pin)}</>;
  const pull = pullFor(pin, parts.value);
  const mode = { floats: pull, wrongPull: pull, notOutput: "output", shorted: "input" }[code];
  return (
    <>
      {t()[code](part, pin)} {t().remedy} <code>{`hal.gpio.mode("${pin}", "${mode}")`}</code>.
    </>
  );
}

/** The one thing most worth saying about the wiring just now. */
export function Advice() {
  const held = inHand.value;
  if (held) {
    const next = "pin" in held ? t().chooseLead(held.pin) : t().choosePin(leadName(held.lead));
    return <Notice tone="info">{next}</Notice>;
  }
  const missing = parts.value.flatMap(({ leads }) => leads).find(isMissing);
  if (missing && !refusedWire.value)
    return <Notice tone="info">{t().needsWire(leadName(missing))}</Notice>;
  if (hang.value && !refusedWire.value)
    return (
      <Notice tone="warning">
        {t().hangs} {hang.value.where && <SourceLink where={hang.value.where} />}
      </Notice>
    );
  const mistake = refusedWire.value ?? firstMismatch();
  if (!mistake) return editing.value ? <Notice tone="info">{t().howToWire}</Notice> : null;
  if (isExercise.value && !refusedWire.value)
    return (
      <Notice tone="info">
        <details key={`${bench.value?.lab} ${mistake.code} ${mistake.pin}`}>
          <summary>{t().hint}</summary>
          <Explanation mistake={mistake} />
        </details>
      </Notice>
    );
  return (
    <Notice tone={refusedWire.value ? "danger" : "warning"}>
      <Explanation mistake={mistake} />
    </Notice>
  );
}
