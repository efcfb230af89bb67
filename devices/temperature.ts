// A TMP36's analog output (750 mV at 25 °C, 10 mV/°C) with an LM75's digital side: a conversion
// each period, and an open-drain alert that goes low above the limit and lets go 5 °C under it.
// The module carries the alert's pull-up resistor. Left out: I²C and thermal lag.
import type { DeviceKind } from "./device.js";
import { createNoise } from "./noise.js";
import { Ramp } from "./ramp.js";

const HYSTERESIS_CELSIUS = 5;
const READY_PULSE_MS = 0.001;
const RANGE = { min: -40, max: 125, unit: "°C" };

export const temperature: DeviceKind = {
  about: "Temperature sensor",
  terminals: {
    pin: { role: "analog", about: "0.5 V plus 10 mV for each °C" },
    ready: { role: "drives", optional: true, about: "Pulses high after each conversion" },
    alert: { role: "switches", optional: true, about: "Held low while it is too hot" },
  },
  properties: {
    celsius: { kind: "number", default: 21, ...RANGE, about: "At the start" },
    period: { kind: "duration", default: 100, min: 0.01, max: 60_000, about: "Of conversions" },
    limit: { kind: "number", default: 80, ...RANGE, about: "The alert's" },
    noise: { kind: "number", default: 0, min: 0, max: 50, unit: "°C", about: "Standard deviation" },
  },
  values: { celsius: RANGE.unit },
  accepts: { set: { kind: "number", ...RANGE } },

  create(config, board) {
    const { name, clock, pins, setActive } = board;
    const celsius = new Ramp(board, "celsius", Number(config.celsius));
    const noise = createNoise(board, Number(config.noise));
    const measured = (): number => celsius.value + noise();
    const limit = Number(config.limit);
    const pulseWidth = Math.max(1, clock.cycles(READY_PULSE_MS));
    const period = Math.max(pulseWidth + 1, clock.cycles(Number(config.period)));
    const wire = (key: string) =>
      config[key] === undefined ? undefined : pins.wire(String(config[key]));
    const ready = wire("ready")?.connect(name);
    const alert = wire("alert")?.connect(name);
    let hot = false;

    const readyEnds = clock.alarm(() => ready?.drive(0));
    const conversion = clock.alarm(() => {
      hot = hot ? measured() >= limit - HYSTERESIS_CELSIUS : measured() > limit;
      setActive(hot);
      alert?.drive(hot ? 0 : undefined);
      if (ready) {
        ready.drive(1);
        clock.schedule(readyEnds, clock.now + pulseWidth);
      }
      clock.schedule(conversion, clock.now + period);
    });

    pins.supply(
      String(config.pin),
      () => 0.5 + measured() / 100,
      () => config.noise === 0 && celsius.isSteady,
    );
    ready?.drive(0);
    wire("alert")?.addPull(1);
    clock.schedule(conversion, period);
    return { set: (to, overMs) => celsius.moveTo(Number(to), overMs) };
  },
};
