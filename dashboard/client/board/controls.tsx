// What works a part: a slider, a field, or buttons, by the steps that its kind accepts.
import "./controls.css";
import type { TargetedSubmitEvent } from "preact";
import { formatValue } from "../i18n/format.js";
import { label } from "../i18n/labels.js";
import { tryRequest } from "../state/connection.js";
import { Button } from "../ui/button.js";
import { NumberField } from "../ui/number-field.js";
import { Slider } from "../ui/slider.js";
import type { Part } from "./parts.js";
import { pressProps, resumeIfPausedByLab } from "./press.js";
import type { LiveDevice } from "./use-device.js";
import { t } from "./words.js";

interface Props {
  part: Part;
  device: LiveDevice;
}

/** A ranger sees nothing beyond 4 m, so its slider spends no length on what is farther still. */
const SLIDER_ENDS: Record<string, number> = { ultrasonic: 420 };

function SetControl({ part: { name, config, kind, model }, device }: Props) {
  const { min = 0, max = 1, unit = "" } = kind.accepts.set ?? {};
  const value = model ? device.setTo.value : device.value.value;
  if (model && !model.range) {
    return (
      <div class="control">
        <small>{t().setTo}</small>
        <NumberField
          label={t().set(label().device(name))}
          value={value}
          min={-1e15}
          max={1e15}
          onChange={device.set}
        />
      </div>
    );
  }
  const describe = (shown: number): string =>
    value === undefined && shown === min ? "–" : formatValue(shown, unit);
  return (
    <div class="control">
      <Slider
        label={label().device(name)}
        min={min}
        max={Math.max(SLIDER_ENDS[config.type] ?? max, value ?? min)}
        step={max - min >= 20 ? 1 : "any"}
        value={value ?? min}
        describe={describe}
        captioned={model !== undefined}
        continuous
        onChange={device.set}
      />
    </div>
  );
}

const DETENTS_BY_KEY: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
};
/** A key repeats about 30 times a second, and turns that took longer would pile up. */
const DETENT_MS = 25;

function TurnControl({ part: { name }, device }: Props) {
  const shownName = label().device(name);
  const position = device.value.value ?? 0;
  const turn = (by: number): void => {
    resumeIfPausedByLab();
    void tryRequest("input", { step: { turn: name, by, over: `${Math.abs(by) * DETENT_MS}ms` } });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = DETENTS_BY_KEY[event.key];
    if (!by) return;
    event.preventDefault();
    turn(by);
  };
  return (
    <div class="control turn">
      <Button icon="restart" label={t().turnLeft(shownName)} onClick={() => turn(-1)} />
      <span
        role="spinbutton"
        tabIndex={0}
        aria-label={shownName}
        aria-valuenow={position}
        onKeyDown={onKeyDown}
      >
        {formatValue(position)}
      </span>
      <Button icon="clockwise" label={t().turnRight(shownName)} onClick={() => turn(1)} />
    </div>
  );
}

function SendTextForm({ name }: { name: string }) {
  const send = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    if (await tryRequest("input", { step: { send: name, text: new FormData(form).get("text") } }))
      form.reset();
  };
  return (
    <form class="control" onSubmit={send}>
      <input
        type="text"
        name="text"
        required
        autocomplete="off"
        placeholder={t().text}
        aria-label={t().sendTo(label().device(name))}
      />
      <Button type="submit" icon="right" label={t().send} />
    </form>
  );
}

/** Covers the card of a switch. */
export function SwitchButton({ part: { name }, device }: Props) {
  const closed = device.active.value;
  return (
    <button
      type="button"
      role="switch"
      class="part-overlay"
      aria-label={label().device(name)}
      aria-checked={closed}
      onClick={() => {
        resumeIfPausedByLab();
        void device.set(!closed);
      }}
    />
  );
}

/** The rows under a part's picture. */
export function Controls({ part, device }: Props) {
  const { set, send, turn } = part.kind.accepts;
  // A built-in part is pressed by its whole card.
  const buttons = (["press", "pulse"] as const).filter(
    (step) => part.model && part.kind.accepts[step],
  );
  return (
    <>
      {set && set.kind !== "flag" && <SetControl part={part} device={device} />}
      {turn && <TurnControl part={part} device={device} />}
      {send && <SendTextForm name={part.name} />}
      {buttons.length > 0 && (
        <div class="control model-steps">
          {buttons.map((step) => (
            <button key={step} type="button" class="button plain" {...pressProps(part.name, step)}>
              {t().steps[step]}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
