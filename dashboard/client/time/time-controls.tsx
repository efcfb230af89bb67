import "./time-controls.css";
import { computed, useSignal } from "@preact/signals";
import type { Speed, StepTarget } from "../../../sim/session/protocol/messages.js";
import { formatNumber } from "../i18n/format.js";
import { rerenderOnRequestError, tryRequest } from "../state/connection.js";
import { firmwareLanguage } from "../state/firmware-language.js";
import { isAtLessonEnd } from "../state/lesson-end.js";
import { progress } from "../state/progress.js";
import { hasQueue } from "../state/side.js";
import { state, status } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Menu } from "../ui/menu.js";
import { currentTab, openTab, pickerOpen } from "../ui/navigation.js";
import { Badge } from "../ui/notice.js";
import { Progress } from "../ui/progress.js";
import { ExportMenu, t as exportWords } from "./export-menu.js";
import { RewindMenu, Scrubber } from "./rewind.js";
import { SaveRun } from "./save-run.js";
import { t } from "./words.js";

const SPEEDS: Speed[] = [0.001, 0.01, 0.1, 0.25, 0.5, 1, 2, 10, 100, "max"];
const STEPS = ["event", "interrupt", "statement"] as const;

const speed = computed(() => state.value?.playback.speed ?? 1);
const pausesOn = {
  reset: computed(() => state.value?.playback.pauseOn.reset ?? false),
  drop: computed(() => state.value?.playback.pauseOn.drop ?? false),
};

/** A sketch seldom has any, and a step to the next would run on for a minute. */
const lacksEvents = computed(
  () =>
    firmwareLanguage.value === "arduino" &&
    !hasQueue(state.value) &&
    Object.keys(state.value?.events ?? {}).length === 0,
);

const times = (ratio: number): string => `${formatNumber(Number(ratio.toPrecision(2)), 5)}×`;

function step(to: StepTarget): void {
  // A statement is too small a step to see anywhere but in the code.
  if (to === "statement" && currentTab.value === "live") openTab("code");
  void tryRequest("step", { to });
}

function Working({ label, fraction }: { label: string; fraction: number }) {
  return (
    <Badge tone="info">
      {label} <Progress label={label} fraction={fraction} />
    </Badge>
  );
}

/** The playback state that the controls do not already show. */
function PlaybackStatus() {
  if (!state.value) return null;
  const { status, pausedBy, seekMs, behind, actualSpeed, speed } = state.value.playback;
  const exported = progress.export.value;
  if (exported !== null) return <Working label={exportWords().busy} fraction={exported} />;
  if (status === "stopped") return <Badge tone="danger">{t().stopped}</Badge>;
  if (status === "seeking")
    return <Working label={t().seeking} fraction={seekMs ? state.value.atMs / seekMs : 0} />;
  if (isAtLessonEnd.value) return <Badge tone="info">{t().lessonPause}</Badge>;
  if (status === "paused") return <Badge tone="info">{t().pausedBy[pausedBy ?? "user"]}</Badge>;
  if (speed === "max") return <Badge>{times(actualSpeed)}</Badge>;
  if (!behind) return null;
  return (
    <Badge tone="warning">
      <Icon name="warning" />
      {(speed === 1 ? t().behind : t().behindSpeed)(times(actualSpeed))}
    </Badge>
  );
}

function PauseOn() {
  rerenderOnRequestError();
  const causes = ["reset", "drop"] as const;
  const items = causes.map((cause) => (
    <label key={cause}>
      <input
        type="checkbox"
        checked={pausesOn[cause].value}
        onChange={(event) => tryRequest("pauseOn", { [cause]: event.currentTarget.checked })}
      />
      {t().pauseWhen[cause]}
    </label>
  ));
  const enabledCount = causes.filter((cause) => pausesOn[cause].value).length;
  return (
    <Menu items={items}>
      {t().pauseOn}
      {enabledCount > 0 ? <Badge tone="info">{enabledCount}</Badge> : "…"}
    </Menu>
  );
}

function RunMenu() {
  const saving = useSignal(false);
  const items = (
    <>
      <Button
        kind="quiet"
        icon="download"
        onClick={() => {
          saving.value = true;
        }}
      >
        {t().save}
      </Button>
      <Button
        kind="quiet"
        icon="folder"
        onClick={() => {
          pickerOpen.value = "runs";
        }}
      >
        {t().open}
      </Button>
    </>
  );
  return (
    <>
      <Menu icon="folder" label={t().run} items={items} />
      {saving.value && (
        <SaveRun
          onClose={() => {
            saving.value = false;
          }}
        />
      )}
    </>
  );
}

export function TimeControls() {
  rerenderOnRequestError();
  const paused = status.value === "paused";
  const speeds = SPEEDS.includes(speed.value) ? SPEEDS : [speed.value, ...SPEEDS];
  return (
    <footer class="time-controls">
      <Button
        class="play"
        kind={paused ? "primary" : "plain"}
        icon={paused ? "play" : "pause"}
        disabled={status.value === "stopped"}
        onClick={() => tryRequest(paused ? "resume" : "pause", {})}
      >
        {paused ? t().resume : t().pause}
      </Button>
      <fieldset class="steps" aria-label={t().step} disabled={status.value === "stopped"}>
        {STEPS.map((to) => (
          <Button
            key={to}
            icon="step"
            label={t().stepTo[to]}
            disabled={to === "event" && lacksEvents.value}
            onClick={() => step(to)}
          >
            {t().steps[to]}
          </Button>
        ))}
      </fieldset>
      <select
        aria-label={t().speed}
        title={t().speed}
        value={String(speed.value)}
        onChange={(event) =>
          tryRequest("speed", { speed: speeds[event.currentTarget.selectedIndex] ?? 1 })
        }
      >
        {speeds.map((option) => (
          <option key={option} value={option}>
            {option === "max" ? t().maxSpeed : times(option)}
          </option>
        ))}
      </select>
      <PauseOn />
      <div class="run-position">
        <Scrubber />
        <span class="playback-status">
          <PlaybackStatus />
        </span>
        <RewindMenu />
        <Button icon="restart" label={t().restart} onClick={() => tryRequest("restart", {})} />
        <RunMenu />
        <ExportMenu />
      </div>
    </footer>
  );
}
