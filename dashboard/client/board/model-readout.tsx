import "./model-readout.css";
import { formatValue } from "../i18n/format.js";
import { getOwn } from "../state/store.js";
import type { Part } from "./parts.js";
import type { LiveDevice } from "./use-device.js";

/** The values and the text of a custom device. */
export function ModelReadout({ part: { model }, device }: { part: Part; device: LiveDevice }) {
  return (
    <>
      {model?.values.map((name) => {
        const value = getOwn(device.values.value, name);
        return (
          <p key={name} class="model-value">
            <span title={name}>{name}</span> <b>{value === undefined ? "–" : formatValue(value)}</b>
          </p>
        );
      })}
      {model?.hasText && (
        <samp class="model-text" title={device.text.value}>
          {device.text.value}
        </samp>
      )}
    </>
  );
}
