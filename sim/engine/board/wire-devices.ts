import type { Device } from "../../../devices/device.js";
import { DEVICE_KINDS } from "../../../devices/registry.js";
import type { Chip } from "../../../hal/mcu/chip.js";
import { Random } from "../../../hal/mcu/random.js";
import { Kind } from "../../../hal/mcu/records.js";
import type { Scenario } from "../scenario.js";

/** Makes the scenario's devices, and wires them to the chip. */
export function wireDevices(chip: Chip, { devices, seed }: Scenario): Map<string, Device> {
  const wired = new Map<string, Device>();
  const { cpu, pins } = chip;
  const resetting = (): boolean => chip.resetting;
  Object.entries(devices).forEach(([name, config], number) => {
    let wasActive = false;
    const device = DEVICE_KINDS[config.type]?.create(config, {
      name,
      clock: cpu.clock,
      pins,
      random: new Random(seed, `device ${name}`),
      resetting,
      setActive(active, byReset = resetting()) {
        if (active === wasActive) return;
        wasActive = active;
        cpu.records.write(Kind.Device, number, active ? 1 : 0, byReset ? 1 : 0);
      },
    });
    if (device) wired.set(name, device);
  });
  return wired;
}
