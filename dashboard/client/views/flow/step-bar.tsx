import { useEffect } from "preact/hooks";
import type { Flow } from "../../../../sim/session/protocol/messages.js";
import { status } from "../../state/store.js";
import { Button } from "../../ui/button.js";
import { type Caption, captionOf } from "./caption.js";
import { inMs, soFar } from "./names.js";
import {
  goToStep,
  isEarlier,
  isMoving,
  noStep,
  play,
  playing,
  stepForwards,
  stopPlaying,
  tooFast,
} from "./stepping.js";
import { captions, t } from "./words.js";

const stepBack = (): void => goToStep((step) => step - 1);
const toFirst = (): void => goToStep(() => 0);
const toLatest = (): void => goToStep(() => Number.MAX_SAFE_INTEGER);

/** A presenter's remote control sends Page Up and Page Down. */
const KEYS: Record<string, () => void> = {
  ArrowLeft: stepBack,
  PageUp: stepBack,
  ArrowRight: stepForwards,
  PageDown: stepForwards,
  Home: toFirst,
  End: toLatest,
};

const USES_THESE_KEYS = "input, textarea, select, [contenteditable], dialog, [popover]";

function onKeyDown(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey, altKey, shiftKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || shiftKey || defaultPrevented) return;
  if (!Object.hasOwn(KEYS, key) || (target as Element).closest(USES_THESE_KEYS)) return;
  event.preventDefault();
  // A key that is held down must not go on stepping after it is let go.
  if (!(event.repeat && isMoving())) KEYS[key]?.();
}

function captionFor(flow: Flow): Caption {
  if (tooFast.value) return { text: captions().tooFast };
  if (noStep.value) return { text: captions().noStep[noStep.value] };
  if (flow.change) return captionOf(flow.change, flow);
  return { text: flow.step === 0 ? captions().start : captions().forgotten };
}

/** What the last step did, and the buttons that move from step to step. */
export function StepBar({ flow, onTable }: { flow: Flow; onTable(): void }) {
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      stopPlaying();
    };
  }, []);
  const { step, firstStep, lastStep, change, atMs } = flow;
  const { text, tone = "" } = captionFor(flow);
  const isStopped = status.value === "stopped";
  const isPast = change && change.atMs < atMs && !tooFast.value && !noStep.value;
  const isFirst = step === firstStep;
  return (
    <div class="flow-bar">
      <div class={`flow-caption ${tone}`}>
        <p class="flow-clock">
          <b>{soFar(atMs)}</b>
          <small>{isEarlier.value ? t().stepOf(step, lastStep) : t().step(step)}</small>
        </p>
        {/* While the run plays, a screen reader could never keep up. */}
        <p
          class="flow-sentence"
          aria-live={status.value === "running" ? "off" : "polite"}
          title={text}
        >
          {text} {isPast && <small>{t().at(inMs(change.atMs))}</small>}{" "}
          {isFirst && step > 0 && change && <small>{captions().forgotten}</small>}
        </p>
      </div>
      <fieldset class="flow-steps" aria-label={t().steps} disabled={isStopped}>
        <Button icon="rewind" label={t().first} aria-disabled={isFirst} onClick={toFirst} />
        <Button icon="left" title={t().backHint} aria-disabled={isFirst} onClick={stepBack}>
          {t().back}
        </Button>
        <Button kind="primary" icon="right" title={t().forwardsHint} onClick={stepForwards}>
          {t().forwards}
        </Button>
        <Button
          icon="step"
          label={t().latest}
          aria-disabled={!isEarlier.value}
          onClick={toLatest}
        />
        <Button
          icon={playing.value ? "pause" : "play"}
          label={playing.value ? t().stop : t().play}
          onClick={playing.value ? stopPlaying : play}
        />
        <Button kind="quiet" icon="down" title={t().table} onClick={onTable}>
          {t().tableShort}
        </Button>
      </fieldset>
    </div>
  );
}
