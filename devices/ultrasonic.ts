// An HC-SR04 ultrasonic ranger. After a trigger pulse of 10 µs it sends eight cycles at 40 kHz, and
// then holds `echo` high for 58 µs a centimetre, or for 38 ms if nothing is within 4 m. Until then
// it ignores its trigger. Left out: the air's temperature, the beam's width, noise, stray echoes of
// an earlier burst, and the longer wait before the echo that some copies of the module have.
import type { DeviceKind } from "./device.js";
import { Ramp } from "./ramp.js";
import { watchEcho } from "./ultrasonic-echo.js";

const TRIGGER_MS = 0.01;
const BURST_MS = 0.2;
export const ECHO_MS_PER_CM = 0.058;
const FARTHEST_CM = 400;
const NO_ECHO_MS = 38;
const RANGE = { min: 2, max: 1000, unit: "cm" };

export const ultrasonic: DeviceKind = {
  about: "Ultrasonic ranger",
  terminals: {
    trigger: { role: "listens", about: "A pulse of 10 µs starts a measurement" },
    echo: { role: "drives", about: "High for 58 µs a centimetre" },
  },
  properties: { cm: { kind: "number", default: 100, ...RANGE, about: "At the start" } },
  values: { cm: RANGE.unit },
  accepts: { set: { kind: "number", ...RANGE } },

  create(config, board) {
    const { name, clock, pins, firmware, resetting, setActive } = board;
    const trigger = pins.wire(String(config.trigger));
    const echoWire = pins.wire(String(config.echo));
    const echo = echoWire.connect(name);
    const cm = new Ramp(board, "cm", Number(config.cm));
    const limit = clock.cycles(TRIGGER_MS);
    const timing = watchEcho(board, echoWire, Math.max(1, clock.cycles(ECHO_MS_PER_CM)));
    let measuring = false;
    let roseAt = 0;

    const setEcho = (high: boolean): void => {
      timing.edge();
      setActive(high);
      echo.drive(high ? 1 : 0);
    };
    const echoEnds = clock.alarm(() => {
      measuring = false;
      setEcho(false);
    });
    const echoBegins = clock.alarm(() => {
      const ms = cm.value > FARTHEST_CM ? NO_ECHO_MS : cm.value * ECHO_MS_PER_CM;
      setEcho(true);
      clock.schedule(echoEnds, clock.now + Math.max(1, clock.cycles(ms)));
    });

    echo.drive(0);
    trigger.onDrivenHigh((high) => {
      const cycles = clock.now - roseAt;
      if (high) roseAt = clock.now;
      if (measuring) return;
      if (high) timing.forget();
      else if (cycles >= limit) {
        measuring = true;
        clock.schedule(echoBegins, clock.now + Math.max(1, clock.cycles(BURST_MS)));
      } else if (!resetting()) {
        firmware.report("pulse-too-short", { cycles, limit, point: trigger.setAt });
      }
    });
    return { set: (to, overMs) => cm.moveTo(Number(to), overMs) };
  },
};
