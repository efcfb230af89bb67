import "./rewind.css";
import { computed, useSignal } from "@preact/signals";
import { formatDuration, formatMoment, parseDuration } from "../i18n/format.js";
import { viewed } from "../state/side.js";
import { bench, rewind, state } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Menu } from "../ui/menu.js";
import { t } from "./words.js";

const JUMPS_MS = [10, 1000, 10_000];

const nowMs = (): number => state.peek()?.atMs ?? 0;
const lastResetMs = computed(() => viewed.value?.resets.at(-1)?.atMs);

/** The run so far as a track, with the clock. The thumb rests at the present. */
export function Scrubber() {
  // The track stops growing while it is held, or the thumb would slide from under the finger.
  const held = useSignal<{ endMs: number; toMs: number } | null>(null);
  const { atMs = 0, playback } = state.value ?? {};
  const { endMs, toMs } = held.value ?? { endMs: atMs, toMs: atMs };
  const fine = playback && (playback.status === "paused" || Number(playback.speed) < 0.1);
  const savedEndMs = bench.value?.savedRun?.endMs;
  const moment = formatMoment(toMs, fine && !held.value ? 6 : 3);
  return (
    <div class="scrubber">
      <input
        type="range"
        min={0}
        max={1000}
        value={endMs ? (1000 * toMs) / endMs : 1000}
        list="saved-run-end"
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
      <datalist id="saved-run-end">
        {savedEndMs !== undefined && savedEndMs < endMs && (
          <option value={Math.round((1000 * savedEndMs) / endMs)} label={t().pausedBy.end} />
        )}
      </datalist>
      <span class="clock" role="timer">
        {moment}
      </span>
    </div>
  );
}

/** A press on any button closes the menu, so Go is disabled until the moment can be reached. */
function MomentForm() {
  const typed = useSignal("");
  const toMs = parseDuration(typed.value, "s");
  // The clock rounds to a millisecond, and what it shows can be typed.
  const isAhead = () => toMs > (state.value?.atMs ?? 0) + 0.5;
  const mistake = !(toMs >= 0) ? t().notAMoment : isAhead() ? t().notReached : null;
  const isWrong = mistake !== null && typed.value.trim() !== "";
  return (
    <form
      class="exact"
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
        <Button type="submit" disabled={mistake !== null}>
          {t().go}
        </Button>
      </div>
      <p class="soft moment-mistake" role="status">
        {isWrong && mistake}
      </p>
    </form>
  );
}

export function RewindMenu() {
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
      <MomentForm />
    </>
  );
  return (
    <Menu icon="rewind" items={items}>
      {t().rewind}
    </Menu>
  );
}
