import type { Control } from "../../../sim/session/protocol/messages.js";
import { formatNumber } from "../i18n/format.js";
import { label } from "../i18n/labels.js";
import { inLanguage } from "../i18n/language.js";
import { rerenderOnRequestError, tryRequest } from "../state/connection.js";
import { bench, getOwn, isRewound } from "../state/store.js";
import { Segmented } from "../ui/segmented.js";
import { Select } from "../ui/select.js";
import { Slider } from "../ui/slider.js";
import { t } from "./words.js";

/** More than this do not fit side by side. */
const MOST_SEGMENTS = 3;

/** A param's value in words. A name with no label, in the scenario or here, stays as it is. */
export function optionLabel(option: unknown): string {
  if (typeof option === "number") return formatNumber(option, 6);
  const name = String(option);
  const own = label().option(name);
  return own === name ? (getOwn(t().options, name) ?? name) : own;
}

/** One of the lab's `controls`. Changing it restarts the run, and after a rewind replays it. */
function Setting({ param, control }: { param: string; control: Control }) {
  rerenderOnRequestError();
  const title = inLanguage(control.label);
  const value = getOwn(bench.value?.scenario.params, param);
  const change = (to: unknown) =>
    tryRequest("params", { params: { [param]: to }, replay: isRewound.value });
  if (!("options" in control)) {
    const { min, max, unit = "" } = control;
    return (
      <div class="setting sliding">
        <span class="muted">{title}</span>
        <Slider
          label={title}
          min={min}
          max={max}
          step={control.step ?? (max - min >= 2 ? 1 : (max - min) / 100)}
          value={Number(value)}
          describe={(shown) => `${formatNumber(shown, 6)}\u00a0${unit}`.trim()}
          captioned
          onChange={change}
        />
      </div>
    );
  }
  const options = control.options.map((option) => ({
    value: option as unknown,
    label: optionLabel(option),
  }));
  return (
    <div class="setting">
      <span class="muted">{title}</span>
      {options.length <= MOST_SEGMENTS ? (
        <Segmented label={title} options={options} value={value} onChange={change} />
      ) : (
        <Select
          label={title}
          options={control.options}
          value={value}
          describe={optionLabel}
          onChange={change}
        />
      )}
    </div>
  );
}

/** The lab's own switches and sliders. */
export function Settings() {
  const controls = Object.entries(bench.value?.controls ?? {});
  if (controls.length === 0) return null;
  return (
    <fieldset class="settings" aria-label={t().settings}>
      {controls.map(([param, control]) => (
        <Setting key={param} param={param} control={control} />
      ))}
    </fieldset>
  );
}
