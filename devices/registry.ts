import { button } from "./button.js";
import { buzzer } from "./buzzer.js";
import { custom } from "./custom.js";
import type { DeviceKind } from "./device.js";
import { encoder } from "./encoder.js";
import { lcd } from "./lcd.js";
import { led } from "./led.js";
import { potentiometer } from "./potentiometer.js";
import { pulse } from "./pulse.js";
import { relay } from "./relay.js";
import { serial } from "./serial.js";
import { servo } from "./servo.js";
import { sevenSegment } from "./seven-segment.js";
import { smoke } from "./smoke.js";
import { toggleSwitch } from "./switch.js";
import { temperature } from "./temperature.js";
import { ultrasonic } from "./ultrasonic.js";

/** Every type of device, by the name that scenarios give it. */
export const DEVICE_KINDS: Readonly<Record<string, DeviceKind>> = {
  button,
  pulse,
  temperature,
  smoke,
  serial,
  led,
  buzzer,
  relay,
  switch: toggleSwitch,
  potentiometer,
  encoder,
  servo,
  ultrasonic,
  sevenSegment,
  lcd,
  custom,
};
