import { computed, effect, signal } from "@preact/signals";
import type { PinState } from "../../../sim/session/protocol/messages.js";
import { deepComputed } from "../signals/deep-computed.js";
import { firmwareLanguage, inFirmwareLanguage } from "../state/firmware-language.js";
import { bench, state } from "../state/store.js";
import { SourceLink } from "../ui/links.js";
import { Notice } from "../ui/notice.js";
import { pinStates } from "./levels.js";
import { isMissing, leadName } from "./parts.js";
import { editing, parts, pendingEnd, rejectedWire } from "./wiring.js";
import { mayBeSettingUp, mismatches, pullFor, type WiringError } from "./wiring-errors.js";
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

/** Code that never returns may not reach its pin set-up. The hint is then about the hang. */
const hang = deepComputed(() => {
  const finding = state.value?.findings.find(({ code }) => code === "never-returns");
  return finding ? { where: finding.where } : null;
});

function firstMismatch(): WiringError | undefined {
  const found = settledPins.value ? mismatches(parts.value, settledPins.value) : [];
  return found.find(
    ({ code }) => !isSettingUp.value || (code !== "floats" && code !== "notOutput"),
  );
}

/** In these labs the mistake is the exercise, so it is told only to a student who asks. */
const isExercise = computed(() => ["bug", "handout"].includes(bench.value?.topic ?? ""));

function Explanation({ error }: { error: WiringError }) {
  const { code, part, pin } = error;
  if (code === "fights") return <>{t().fights(part, pin, error.other)}</>;
  if (code === "needsAnalog" || code === "needsDigital") return <>{t()[code](part, pin)}</>;
  const pull = pullFor(pin, parts.value);
  const mode = { floats: pull, wrongPull: pull, notOutput: "output", shorted: "input" }[code];
  if (mode === "pulldown" && firmwareLanguage.value === "arduino")
    return <>{`${t()[code](part, pin)} ${t().noPullDown}`}</>;
  const call = inFirmwareLanguage(`hal.gpio.mode("${pin}", "${mode}")`);
  return (
    <>
      {t()[code](part, pin)} {t().remedy} <code>{call}</code>.
    </>
  );
}

/** The most important hint about the wiring at present. */
export function WiringHint() {
  const pending = pendingEnd.value;
  if (pending) {
    const next =
      "pin" in pending ? t().chooseLead(pending.pin) : t().choosePin(leadName(pending.lead));
    return <Notice tone="info">{next}</Notice>;
  }
  const missing = parts.value.flatMap(({ leads }) => leads).find(isMissing);
  if (missing && !rejectedWire.value)
    return <Notice tone="info">{t().needsWire(leadName(missing))}</Notice>;
  if (hang.value && !rejectedWire.value)
    return (
      <Notice tone="warning">
        {t().hangs} {hang.value.where && <SourceLink where={hang.value.where} />}
      </Notice>
    );
  const error = rejectedWire.value ?? firstMismatch();
  if (!error) return editing.value ? <Notice tone="info">{t().howToWire}</Notice> : null;
  if (isExercise.value && !rejectedWire.value)
    return (
      <Notice tone="info">
        <details key={`${bench.value?.lab} ${error.code} ${error.pin}`}>
          <summary>{t().hint}</summary>
          <Explanation error={error} />
        </details>
      </Notice>
    );
  return (
    <Notice tone={rejectedWire.value ? "danger" : "warning"}>
      <Explanation error={error} />
    </Notice>
  );
}
