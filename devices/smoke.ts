// An MQ-2 module: a comparator holds the digital output low for as long as the smoke is at its
// threshold or above, and the analog output rises with the smoke. Left out: the heater's warm-up,
// and the sensor's logarithmic response.
import { SUPPLY_VOLTS } from "../hal/mcu/pins.js";
import type { DeviceKind } from "./device.js";
import { Ramp } from "./ramp.js";

const CLEAN_AIR_VOLTS = 0.3;

export const smoke: DeviceKind = {
  about: "Smoke detector",
  terminals: {
    pin: { role: "drives", about: "Low while there is smoke, else high" },
    analog: { role: "analog", optional: true, about: "0.3 V in clean air, 3.3 V at 100%" },
  },
  properties: {
    threshold: { kind: "number", default: 50, min: 1, max: 100, unit: "%", about: "Trips at" },
  },
  // `true` is 100% and `false` is clean air.
  accepts: { set: { kind: "flag-or-number", min: 0, max: 100, unit: "%" } },

  create(config, { name, clock, pins, setActive }) {
    const output = pins.wire(String(config.pin)).connect(name);
    const threshold = Number(config.threshold);
    const density = new Ramp(clock, 0);
    let tripped = false;

    const trip = (smoky: boolean): void => {
      tripped = smoky;
      setActive(smoky);
      output.drive(smoky ? 0 : 1);
    };
    const crossing = clock.alarm(() => trip(!tripped));
    output.drive(1);
    if (config.analog !== undefined) {
      pins.supply(
        String(config.analog),
        () => CLEAN_AIR_VOLTS + ((SUPPLY_VOLTS - CLEAN_AIR_VOLTS) * density.value) / 100,
      );
    }
    return {
      set(to, overMs) {
        const target = typeof to === "number" ? to : Number(to) * 100;
        density.moveTo(target, overMs);
        clock.cancel(crossing);
        if (target >= threshold === tripped) return;
        const at = density.reaches(threshold) ?? clock.now;
        if (at > clock.now) clock.schedule(crossing, at);
        else trip(!tripped);
      },
      value: () => density.value,
    };
  },
};
