import { computed, useSignal } from "@preact/signals";
import { formatDuration, formatMoment } from "../format.js";
import { perform, state } from "../store.js";
import { Button } from "../ui/button.js";
import { Menu } from "../ui/menu.js";
import { NumberField } from "../ui/number-field.js";
import { viewed } from "../views/side.js";
import { t } from "./words.js";

const JUMPS_MS = [10, 1000, 10_000];

const nowMs = (): number => state.peek()?.atMs ?? 0;
const lastResetMs = computed(() => viewed.value?.resets.at(-1)?.atMs);

/** Goes back and pauses. What followed will happen again. Gives undefined if it was refused. */
export function rewind(toMs: number): Promise<unknown> {
  return perform("rewind", { toMs: Math.min(Math.max(0, toMs), nowMs()) });
}

/** The run so far as a track, with the clock. The thumb rests at the present. */
export function Scrubber() {
  // The track stops growing while it is held, or the thumb would slide from under the finger.
  const held = useSignal<{ endMs: number; toMs: number } | null>(null);
  const { atMs = 0, playback } = state.value ?? {};
  const { endMs, toMs } = held.value ?? { endMs: atMs, toMs: atMs };
  const fine = playback && (playback.status === "paused" || Number(playback.speed) < 0.1);
  const moment = formatMoment(toMs, fine && !held.value ? 6 : 3);
  return (
    <div class="scrubber">
      <input
        type="range"
        min={0}
        max={1000}
        value={endMs ? (1000 * toMs) / endMs : 1000}
        aria-label={t().scrub}
        aria-valuetext={moment}
        title={t().scrub}
        onInput={({ currentTarget }) => {
          held.value = { endMs, toMs: (endMs * currentTarget.valueAsNumber) / 1000 };
        }}
        onChange={async () => {
          if (held.value && held.value.toMs < held.value.endMs) await rewind(held.value.toMs);
          held.value = null;
        }}
        onBlur={() => {
          held.value = null;
        }}
      />
      <span class="clock" role="timer">
        {moment}
      </span>
    </div>
  );
}

export function RewindMenu() {
  const seconds = useSignal(0);
  const resetMs = lastResetMs.value;
  const items = (
    <>
      {JUMPS_MS.map((ms) => (
        <Button key={ms} kind="quiet" onClick={() => rewind(nowMs() - ms)}>
          {t().back(formatDuration(ms))}
        </Button>
      ))}
      <Button
        kind="quiet"
        disabled={resetMs === undefined}
        onClick={() => rewind((resetMs ?? 0) - 1)}
      >
        {t().beforeReset}
      </Button>
      <form
        class="row exact"
        onSubmit={(event) => {
          event.preventDefault();
          void rewind(1000 * seconds.value);
        }}
      >
        <NumberField
          label={t().rewindTo}
          value={seconds.value}
          min={0}
          max={86_400}
          onChange={(value) => {
            seconds.value = value;
          }}
        />
        s<Button type="submit">{t().go}</Button>
      </form>
    </>
  );
  return (
    <Menu icon="rewind" items={items}>
      {t().rewind}
    </Menu>
  );
}
