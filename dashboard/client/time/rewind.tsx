import { computed, useSignal } from "@preact/signals";
import { formatDuration, formatTimestamp, parseDuration } from "../i18n/format.js";
import { viewed } from "../state/side.js";
import { bench, nowMs, rewind, state } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Menu } from "../ui/menu.js";
import { t } from "./words.js";

const JUMPS_MS = [10, 1000, 10_000];

const lastResetMs = computed(() => viewed.value?.resets.at(-1)?.atMs);

/** The run so far as a track, with the clock. The thumb rests at the present. */
export function Scrubber() {
  // The range is fixed during a drag, or the thumb would move away from the pointer.
  const drag = useSignal<{ endMs: number; toMs: number } | null>(null);
  const { atMs = 0, playback } = state.value ?? {};
  const { endMs, toMs } = drag.value ?? { endMs: atMs, toMs: atMs };
  const fine = playback && (playback.status === "paused" || Number(playback.speed) < 0.1);
  const savedEndMs = bench.value?.savedRun?.endMs;
  const timestamp = formatTimestamp(toMs, fine && !drag.value ? 6 : 3);
  return (
    <div class="scrubber">
      <input
        type="range"
        min={0}
        max={1000}
        value={endMs ? (1000 * toMs) / endMs : 1000}
        list="saved-run-end"
        aria-label={t().scrub}
        aria-valuetext={timestamp}
        title={t().scrub}
        onInput={({ currentTarget }) => {
          drag.value = { endMs, toMs: (endMs * currentTarget.valueAsNumber) / 1000 };
        }}
        onChange={async () => {
          if (drag.value && drag.value.toMs < drag.value.endMs) await rewind(drag.value.toMs);
          drag.value = null;
        }}
        onBlur={() => {
          drag.value = null;
        }}
      />
      <datalist id="saved-run-end">
        {savedEndMs !== undefined && savedEndMs < endMs && (
          <option value={Math.round((1000 * savedEndMs) / endMs)} label={t().pausedBy.end} />
        )}
      </datalist>
      <span class="clock" role="timer">
        {timestamp}
      </span>
    </div>
  );
}

/** A press on any button closes the menu, so Go is disabled until the typed time is valid. */
function RewindToForm() {
  const typed = useSignal("");
  const toMs = parseDuration(typed.value, "s");
  // The clock rounds to a millisecond, and what it shows can be typed.
  const isAhead = () => toMs > nowMs.value + 0.5;
  const error = !(toMs >= 0) ? t().notATime : isAhead() ? t().notReached : null;
  const isWrong = error !== null && typed.value.trim() !== "";
  return (
    <form
      class="rewind-to"
      onSubmit={(event) => {
        event.preventDefault();
        void rewind(toMs);
      }}
    >
      <div class="row">
        <input
          type="text"
          size={9}
          autocomplete="off"
          placeholder="3 s"
          aria-label={t().rewindTo}
          aria-invalid={isWrong}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
        <Button type="submit" disabled={error !== null}>
          {t().go}
        </Button>
      </div>
      <p class="muted rewind-to-error" role="status">
        {isWrong && error}
      </p>
    </form>
  );
}

export function RewindMenu() {
  const resetMs = lastResetMs.value;
  const items = (
    <>
      {JUMPS_MS.map((ms) => (
        <Button key={ms} kind="quiet" onClick={() => rewind(nowMs.peek() - ms)}>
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
      <RewindToForm />
    </>
  );
  return (
    <Menu icon="rewind" items={items}>
      {t().rewind}
    </Menu>
  );
}
