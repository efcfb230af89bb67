import type { Control } from "../../../sim/session/protocol/messages.js";
import { formatNumber } from "../i18n/format.js";
import { inLanguage } from "../i18n/language.js";
import { rerenderOnRequestError, tryRequest } from "../state/connection.js";
import { bench, getOwn, isRewound } from "../state/store.js";
import { Segmented } from "../ui/segmented.js";
import { Select } from "../ui/select.js";
import { Slider } from "../ui/slider.js";
import { t } from "./words.js";

/** More than this do not fit side by side. */
const MOST_SEGMENTS = 3;

/** A param's value in words. Most are names from the firmware, which stay as they are. */
export function optionLabel(option: unknown): string {
  if (typeof option === "number") return formatNumber(option, 6);
  return getOwn(t().options, String(option)) ?? String(option);
}

/** One of the lab's `controls`. Changing it restarts the run, and after a rewind replays it. */
export function Setting({ param, control }: { param: string; control: Control }) {
  rerenderOnRequestError();
  const label = inLanguage(control.label);
  const value = getOwn(bench.value?.scenario.params, param);
  const change = (to: unknown) =>
    tryRequest("params", { params: { [param]: to }, replay: isRewound.value });
  if (!("options" in control)) {
    const { min, max, unit = "" } = control;
    return (
      <div class="setting sliding">
        <span class="muted">{label}</span>
        <Slider
          label={label}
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
      <span class="muted">{label}</span>
      {options.length <= MOST_SEGMENTS ? (
        <Segmented label={label} options={options} value={value} onChange={change} />
      ) : (
        <Select
          label={label}
          options={control.options}
          value={value}
          describe={optionLabel}
          onChange={change}
        />
      )}
    </div>
  );
}
