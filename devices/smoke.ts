// An MQ-2 module: a comparator holds the digital output low for as long as the smoke is at its
// threshold or above, and the analog output rises with the smoke. Left out: the heater's warm-up,
// and the sensor's logarithmic response.
import { SUPPLY_VOLTS } from "../hal/mcu/pins.js";
import type { DeviceKind } from "./device.js";
import { createNoise } from "./noise.js";
import { Ramp } from "./ramp.js";

const CLEAN_AIR_VOLTS = 0.3;
/** How often a noisy comparator can change its output. */
const NOISE_PERIOD_MS = 10;

export const smoke: DeviceKind = {
  about: "Smoke detector",
  terminals: {
    pin: { role: "drives", about: "Low while there is smoke, else high" },
    analog: { role: "analog", optional: true, about: "0.3 V in clean air, 3.3 V at 100%" },
  },
  properties: {
    threshold: { kind: "number", default: 50, min: 1, max: 100, unit: "%", about: "Trips at" },
    noise: { kind: "number", default: 0, min: 0, max: 50, unit: "%", about: "Standard deviation" },
  },
  values: { percent: "%" },
  // `true` is 100% and `false` is clean air.
  accepts: { set: { kind: "flag-or-number", min: 0, max: 100, unit: "%" } },

  create(config, board) {
    const { name, clock, pins, setActive } = board;
    const output = pins.wire(String(config.pin)).connect(name);
    const threshold = Number(config.threshold);
    const density = new Ramp(board, "percent", 0);
    const noisy = Number(config.noise) > 0;
    const noise = createNoise(board, Number(config.noise));
    const measured = (): number => density.value + noise();
    let tripped = false;

    const trip = (smoky: boolean): void => {
      tripped = smoky;
      setActive(smoky);
      output.drive(smoky ? 0 : 1);
    };
    const crossing = clock.alarm(() => trip(!tripped));
    output.drive(1);
    if (noisy) {
      const comparison = clock.alarm(() => trip(measured() >= threshold));
      comparison.period = Math.max(1, clock.cycles(NOISE_PERIOD_MS));
      clock.schedule(comparison, comparison.period);
    }
    if (config.analog !== undefined) {
      pins.supply(
        String(config.analog),
        () => CLEAN_AIR_VOLTS + ((SUPPLY_VOLTS - CLEAN_AIR_VOLTS) * measured()) / 100,
        () => !noisy && density.isSteady,
      );
    }
    return {
      set(to, overMs) {
        const target = typeof to === "number" ? to : Number(to) * 100;
        density.moveTo(target, overMs);
        clock.cancel(crossing);
        if (noisy || target >= threshold === tripped) return;
        const at = density.reaches(threshold) ?? clock.now;
        if (at > clock.now) clock.schedule(crossing, at);
        else trip(!tripped);
      },
    };
  },
};
