import { type Board, type Device, VALUE_LIMITS } from "../../../devices/device.js";
import { isLoad } from "../../../devices/load.js";
import { DEVICE_KINDS } from "../../../devices/registry.js";
import type { Chip } from "../../../hal/mcu/chip.js";
import { Random } from "../../../hal/mcu/random.js";
import { Kind } from "../../../hal/mcu/records.js";
import { devicesOf } from "../checks/check.js";
import type { Scenario } from "../scenario.js";
import { watchFirmware } from "./firmware-watch.js";

/** Makes the scenario's devices, and wires them to the chip. */
export function wireDevices(
  chip: Chip,
  scenario: Scenario,
  models: Board["models"],
): Map<string, Device> {
  const { devices, seed } = scenario;
  const wired = new Map<string, Device>();
  const { cpu, pins } = chip;
  const resetting = (): boolean => chip.resetting;
  const valueNames = new Map<string, number>();
  const numberOf = (value: string): number => {
    const known = valueNames.get(value) ?? cpu.records.names.push(value.normalize()) - 1;
    valueNames.set(value, known);
    return known;
  };
  Object.entries(devices).forEach(([name, config], number) => {
    let wasActive = false;
    const shown = new Set<string>();
    let lastText: string | undefined;
    const device = DEVICE_KINDS[config.type]?.create(config, {
      name,
      clock: cpu.clock,
      pins,
      random: new Random(seed, `device ${name}`),
      ideal: cpu.ideal,
      firmware: watchFirmware(cpu, number),
      resetting,
      models,
      setActive(active, byReset = resetting()) {
        if (active === wasActive) return;
        wasActive = active;
        cpu.records.write(Kind.Device, number, active ? 1 : 0, byReset ? 1 : 0);
      },
      show(value, to, overMs = 0) {
        const fits =
          shown.add(value).size <= VALUE_LIMITS.names && value.length <= VALUE_LIMITS.nameLength;
        if (!fits || !Number.isFinite(to + overMs))
          throw new RangeError(`${name} cannot show ${value} as ${to}`);
        if (overMs > 0) cpu.records.writeValue(Kind.Ramp, 0, 0, 0, cpu.clock.cycles(overMs));
        cpu.records.writeValue(Kind.Value, number, numberOf(value), 0, to);
      },
      text(text) {
        if (text.length > VALUE_LIMITS.textLength)
          throw new RangeError(`${name} shows too long a text`);
        if (text !== lastText) cpu.records.writeText(Kind.Text, text, number);
        lastText = text;
      },
    });
    if (device) wired.set(name, device);
  });
  for (const name of timedDevices(scenario)) {
    const config = devices[name];
    if (config && isLoad(config)) pins.wire(String(config.pin));
  }
  return wired;
}

/** Checks and probes need each edge of these in its turn, even of an LED under PWM. */
function timedDevices({ checks, probes }: Scenario): string[] {
  const probed = Object.values(probes).flatMap(({ from, to }) => [from, to]);
  return [...Object.values(checks).flatMap(devicesOf), ...probed];
}
