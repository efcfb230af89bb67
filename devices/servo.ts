// An SG90 hobby servo. The width of each pulse sets an angle, towards which it turns at 60° in
// 100 ms. It ignores a change within its dead band, and its motor stops soon after the pulses do.
// Left out: load, inertia and overshoot, and the strain of a pulse beyond its end stops.
import type { DeviceKind } from "./device.js";
import { Ramp } from "./ramp.js";
import { ServoPulses } from "./servo-pulses.js";

const TRAVEL_DEGREES = 180;
const MS_PER_DEGREE = 100 / 60;
const DEAD_BAND_MS = 0.005;
/** How long one pulse keeps the motor running. */
const DRIVE_MS = 60;
const PULSE = { kind: "duration", min: 0.1, max: 5 } as const;

export const servo: DeviceKind = {
  about: "Servo",
  terminals: { pin: { role: "listens", about: "Takes a pulse every 20 ms" } },
  properties: {
    minPulse: { ...PULSE, default: 0.544, about: "The pulse for 0°" },
    maxPulse: { ...PULSE, default: 2.4, about: "The pulse for 180°" },
  },
  values: { angle: "°" },
  accepts: {},

  create(config, board) {
    const { clock, pins, setActive } = board;
    const wire = pins.wire(String(config.pin));
    const min = clock.cycles(Number(config.minPulse));
    const max = Math.max(min + 1, clock.cycles(Number(config.maxPulse)));
    const deadBand = (TRAVEL_DEGREES * clock.cycles(DEAD_BAND_MS)) / (max - min);
    const angle = new Ramp(board, "angle", TRAVEL_DEGREES / 2);
    const pulses = new ServoPulses(board, wire, min, max);
    let target = angle.value;
    let roseAt = 0;

    const arrival = clock.alarm(() => {
      clock.cancel(motorOff);
      setActive(false);
    });
    const turnTo = (degrees: number): void => {
      const ms = Math.abs(degrees - angle.value) * MS_PER_DEGREE;
      target = degrees;
      angle.moveTo(degrees, ms);
      setActive(ms > 0);
      clock.schedule(arrival, clock.now + clock.cycles(ms));
    };
    const motorOff = clock.alarm(() => turnTo(angle.value));

    wire.onDrivenHigh((high) => {
      if (high) {
        roseAt = clock.now;
        pulses.begin();
        return;
      }
      const width = clock.now - roseAt;
      pulses.end(width);
      if (width === 0) return;
      const wanted = TRAVEL_DEGREES * Math.min(Math.max((width - min) / (max - min), 0), 1);
      const isAtAnEnd = wanted % TRAVEL_DEGREES === 0;
      // So that a slow sweep still comes to rest at the very end of the travel.
      if (Math.abs(wanted - target) > (isAtAnEnd ? 0 : deadBand)) turnTo(wanted);
      if (!angle.isSteady) clock.schedule(motorOff, clock.now + clock.cycles(DRIVE_MS));
    });
    return {};
  },
};
