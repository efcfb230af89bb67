// How each type of device is drawn. A type that is not listed gets a plain module.
import "@wokwi/elements/dist/esm/buzzer-element.js";
import "@wokwi/elements/dist/esm/gas-sensor-element.js";
import "@wokwi/elements/dist/esm/ks2e-m-dc5-element.js";
import "@wokwi/elements/dist/esm/led-element.js";
import "@wokwi/elements/dist/esm/ntc-temperature-sensor-element.js";
import "@wokwi/elements/dist/esm/pushbutton-element.js";
import { h, type VNode } from "preact";
import type { DeviceConfig } from "../../../sim/session/protocol/messages.js";
import { loadKit } from "./load-kit.js";

/** `value` is the device's first value, or the duty of an LED. */
type Drawing = (active: boolean, config: DeviceConfig, value?: number) => VNode<unknown>;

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

const PLAIN = instrument("M8 16h22");

/** Plain until its element has been fetched. */
function fromKit(draw: Drawing): Drawing {
  return (...state) => (loadKit() ? draw : PLAIN)(...state);
}

/** A box with legs, which could hold anything. */
const customModule: Drawing = (active) => (
  <svg width="42" height="34" viewBox="0 0 42 34" aria-hidden="true">
    <path d="M11 1v32M21 1v32M31 1v32" stroke="#aab3bb" stroke-width="3" />
    <rect y="5" width="42" height="24" rx="4" fill="#3d5a80" />
    <path d="M7 14h18M7 20h11" stroke="#c9d9ec" stroke-width="2" stroke-linecap="round" />
    <circle cx="34" cy="17" r="3.5" fill={active ? "#ffd84d" : "#22344b"} />
  </svg>
);

/** A display in the palette. On the board it has its own face. */
function screen(background: string, colour: string, marks: string, size: number): Drawing {
  return () => (
    <svg width="48" height="30" viewBox="0 0 48 30" aria-hidden="true">
      <rect
        x="1.5"
        y="1.5"
        width="45"
        height="27"
        rx="3"
        fill={background}
        stroke="#2b333b"
        stroke-width="3"
      />
      <path d={marks} fill="none" stroke={colour} stroke-width={size} stroke-linejoin="round" />
    </svg>
  );
}

/** A KY-040 has 20 detents. */
const DEGREES_PER_DETENT = 18;

const DRAWINGS: Record<string, Drawing> = {
  button: (pressed) =>
    wokwi("pushbutton", 0.72, { pressed, color: pressed ? "#0a4f92" : "#2a86dd" }),
  led: (value, { color = "red" }, duty = 1) =>
    wokwi("led", 0.95, { value, color, brightness: duty }),
  buzzer: (hasSignal) => wokwi("buzzer", 0.5, { hasSignal, ref: stopAnimation }),
  relay: () => wokwi("ks2e-m-dc5", 0.6),
  smoke: (ledD0) => wokwi("gas-sensor", 0.38, { ledD0, ledPower: true }),
  temperature: () => wokwi("ntc-temperature-sensor", 0.38),
  pulse: instrument("M7 22h7V10h5v12h12"),
  serial: instrument("M9 11l5 5-5 5M18 21h9"),
  switch: fromKit((closed) => wokwi("slide-switch", 1.15, { value: Number(closed) })),
  potentiometer: fromKit((_, __, value = 50) => wokwi("potentiometer", 0.54, { value, max: 100 })),
  encoder: fromKit((_, __, position = 0) =>
    wokwi("ky-040", 0.45, { angle: position * DEGREES_PER_DETENT }),
  ),
  // The middle of its travel points up.
  servo: fromKit((_, __, angle = 90) =>
    wokwi("servo", 0.43, { angle: angle - 90, hornColor: "#f08c00" }),
  ),
  ultrasonic: fromKit(() => wokwi("hc-sr04", 0.3)),
  sevenSegment: screen("#0b0c0e", "#ff4b36", "M12 7h9v16h-9zm0 8h9M27 7h9v16h-9zm0 8h9", 2.4),
  lcd: screen("#9ccb3b", "#10200a", "M8 11h9m3 0h14M8 19h16m3 0h6", 4),
  custom: customModule,
};

interface Props {
  config: DeviceConfig;
  active: boolean;
  value?: number;
}

/** Inert, because the card around it takes the pointer and the keyboard. */
export function PartImage({ config, active, value }: Props) {
  return (
    <span class={`part-image ${config.type}-image`} inert aria-hidden="true">
      {(DRAWINGS[config.type] ?? PLAIN)(active, config, value)}
    </span>
  );
}
