// A linear potentiometer between ground and the supply, with its wiper on an analog pin.
// Left out: the wiper's noise, and the dead travel at each end.
import { SUPPLY_VOLTS } from "../hal/mcu/pins.js";
import type { DeviceKind } from "./device.js";
import { Ramp } from "./ramp.js";

const RANGE = { min: 0, max: 100, unit: "%" };

export const potentiometer: DeviceKind = {
  about: "Potentiometer",
  terminals: { pin: { role: "analog", about: "0 V at 0%, 3.3 V at 100%" } },
  properties: { percent: { kind: "number", default: 50, ...RANGE, about: "At the start" } },
  values: { percent: RANGE.unit },
  accepts: { set: { kind: "number", ...RANGE } },

  create(config, board) {
    const percent = new Ramp(board, "percent", Number(config.percent));
    board.pins.supply(
      String(config.pin),
      () => (SUPPLY_VOLTS * percent.value) / 100,
      () => percent.isSteady,
    );
    return { set: (to, overMs) => percent.moveTo(Number(to), overMs) };
  },
};
