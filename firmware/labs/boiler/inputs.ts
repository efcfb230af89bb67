// The panel's interrupts. Each ISR turns an edge on a pin into one call, and returns.
import type { Hal, Pin } from "irqlab";

const SMOKE = "D4";
const READING_READY = "D5";
const THERMOMETER = "A0";

/** Longer than any contact bounces, and shorter than any finger taps. */
const DEBOUNCE_MS = 20;

/** Calls `pressed` once for each press of a button between `pin` and ground. */
export function onPress(hal: Hal, pin: Pin, pressed: () => void): void {
  hal.gpio.mode(pin, "pullup");
  let wasDown = hal.gpio.read(pin) === 0;
  let lastEdge = hal.millis() - DEBOUNCE_MS;

  hal.gpio.interruptOn(pin, "change");
  hal.irq.attach(pin, () => {
    // Contacts chatter on the way down and on the way up. Only an edge after a quiet spell is news.
    const isPress = !wasDown && hal.elapsed(lastEdge) >= DEBOUNCE_MS;
    lastEdge = hal.millis();
    wasDown = hal.gpio.read(pin) === 0;
    if (isPress) pressed();
  });
}

/** Calls `read` with each new temperature, to a tenth of a degree. */
export function onReading(hal: Hal, read: (celsius: number) => void): void {
  hal.gpio.mode(READING_READY, "pulldown");
  hal.gpio.interruptOn(READING_READY, "rising");
  // Two short interrupts, so that no ISR has to wait for the converter.
  hal.irq.attach(READING_READY, () => hal.adc.start(THERMOMETER));
  hal.irq.attach("adc", () => {
    const celsius = (hal.adc.result() - 0.5) * 100; // 0.5 V at 0 °C, and 10 mV a degree.
    read(Math.round(celsius * 10) / 10);
  });
}

/** Calls `smoke` whenever smoke appears. */
export function onSmoke(hal: Hal, smoke: () => void): void {
  hal.gpio.mode(SMOKE, "pullup");
  hal.gpio.interruptOn(SMOKE, "falling");
  hal.irq.attach(SMOKE, smoke);
  // Smoke that was there before a reset makes no edge after it.
  if (smokeIsPresent(hal)) hal.irq.pend(SMOKE);
}

export function smokeIsPresent(hal: Hal): boolean {
  return hal.gpio.read(SMOKE) === 0;
}
