// How each type of device is drawn. A type that is not listed gets a plain module.
import "@wokwi/elements/dist/esm/buzzer-element.js";
import "@wokwi/elements/dist/esm/gas-sensor-element.js";
import "@wokwi/elements/dist/esm/ks2e-m-dc5-element.js";
import "@wokwi/elements/dist/esm/led-element.js";
import "@wokwi/elements/dist/esm/ntc-temperature-sensor-element.js";
import "@wokwi/elements/dist/esm/pushbutton-element.js";
import { h, type VNode } from "preact";
import type { DeviceConfig } from "../../../sim/session/protocol/messages.js";

type Drawing = (active: boolean, config: DeviceConfig) => VNode<unknown>;

function wokwi(element: string, scale: number, properties: object = {}): VNode<unknown> {
  return h(`wokwi-${element}`, {
    ...properties,
    style: { scale: String(scale) },
  }) as VNode<unknown>;
}

/** The buzzer's note is animated even while hidden, which repaints the page 60 times a second. */
const NO_ANIMATION = new CSSStyleSheet();
NO_ANIMATION.replaceSync(".music-note { animation: none; }");

function stopAnimation(buzzer: Element | null): void {
  buzzer?.shadowRoot?.adoptedStyleSheets.push(NO_ANIMATION);
}

/** A small instrument with a trace on its screen. */
function instrument(trace: string): Drawing {
  return (active) => (
    <svg width="46" height="32" viewBox="0 0 46 32" aria-hidden="true">
      <rect width="46" height="32" rx="4" fill="#56636f" />
      <rect x="4" y="4" width="30" height="24" rx="2" fill="#10221d" />
      <path d={trace} fill="none" stroke="#6ff0c0" stroke-width="1.6" stroke-linejoin="round" />
      <circle cx="40" cy="10" r="2.5" fill={active ? "#ffd84d" : "#2b333b"} />
      <circle cx="40" cy="21" r="3" fill="#c9d1d8" />
    </svg>
  );
}

const DRAWINGS: Record<string, Drawing> = {
  button: (pressed) =>
    wokwi("pushbutton", 0.72, { pressed, color: pressed ? "#0a4f92" : "#2a86dd" }),
  led: (value, { color = "red" }) => wokwi("led", 0.95, { value, color }),
  buzzer: (hasSignal) => wokwi("buzzer", 0.5, { hasSignal, ref: stopAnimation }),
  relay: () => wokwi("ks2e-m-dc5", 0.6),
  smoke: (ledD0) => wokwi("gas-sensor", 0.38, { ledD0, ledPower: true }),
  temperature: () => wokwi("ntc-temperature-sensor", 0.38),
  pulse: instrument("M7 22h7V10h5v12h12"),
  serial: instrument("M9 11l5 5-5 5M18 21h9"),
};

const PLAIN = instrument("M8 16h22");

/** Inert, because the card around it takes the pointer and the keyboard. */
export function PartImage({ config, active }: { config: DeviceConfig; active: boolean }) {
  return (
    <span class={`part-image ${config.type}-image`} inert>
      {(DRAWINGS[config.type] ?? PLAIN)(active, config)}
    </span>
  );
}
