import type { DeviceReport } from "../report.js";
import type { Scenario } from "../scenario.js";
import type { Context } from "./context.js";
import type { Detectors } from "./detectors/detectors.js";
import { DeviceStats } from "./device-stats.js";
import { DeviceValue } from "./device-value.js";
import { isIgnored } from "./ignored-devices.js";
import type { Probes } from "./probes.js";

/** A light with a longer period is seen to blink, and not as dimmed. */
const FUSION_MS = 25;

/** What can be seen from outside the chip: when each device was active, and what it showed. */
export class Devices {
  private readonly devices: DeviceStats[];
  /** What a `Ramp` record has said about the value of the next record. */
  private rampCycles = 0;

  constructor(
    private readonly context: Context,
    private readonly configs: Scenario["devices"],
    private readonly probes: Probes,
  ) {
    this.devices = Object.keys(configs).map((name) => new DeviceStats(name));
  }

  named(name: string): DeviceStats {
    return this.devices.find((device) => device.name === name) as DeviceStats;
  }

  change(at: number, number: number, active: boolean, byReset: boolean): void {
    const { observer, ms } = this.context;
    const device = this.devices[number] as DeviceStats;
    if (device.pwm?.lazy) return;
    device.setActive(at, active);
    observer?.({
      kind: "device",
      atMs: ms(at),
      device: device.name,
      active,
      ...(device.pwm && { pwm: true }),
    });
    this.probes.deviceChanged(at, device.name, active, byReset);
  }

  setNextRamp(cycles: number): void {
    this.rampCycles = cycles;
  }

  show(at: number, number: number, nameNumber: number, to: number): void {
    const { observer, ms, names } = this.context;
    const device = this.devices[number] as DeviceStats;
    const name = names[nameNumber] ?? "";
    const value = device.values.get(name) ?? new DeviceValue(to);
    const length = this.rampCycles;
    this.rampCycles = 0;
    device.willChange(at);
    device.values.set(name, value);
    value.moveTo(at, to, length);
    observer?.({
      kind: "value",
      atMs: ms(at),
      device: device.name,
      name,
      from: value.at(at),
      to,
      overMs: ms(length),
    });
  }

  showText(at: number, number: number, text: string): void {
    const { observer, ms } = this.context;
    const device = this.devices[number] as DeviceStats;
    device.willChange(at);
    // Scenarios spell each accent as one character, however a device's file does.
    device.text = text.normalize();
    observer?.({ kind: "text", atMs: ms(at), device: device.name, text: device.text });
  }

  /** The first value of each device that has any, which is the one shown beside it. */
  mainValues(now: number): Record<string, number> {
    return Object.fromEntries(
      this.devices.flatMap(({ name, values }) =>
        [...values.values()].slice(0, 1).map((value) => [name, value.at(now)]),
      ),
    );
  }

  /** How bright each device looks, from 0 to 1. */
  duties(now: number): Record<string, number> {
    const longest = this.context.cycles(FUSION_MS);
    return Object.fromEntries(
      this.devices.map((device) => [device.name, device.dutyAt(now, longest)]),
    );
  }

  report(now: number, detectors: Detectors): Record<string, DeviceReport> {
    return Object.fromEntries(
      Object.entries(this.configs).map(([name, config]) => [
        name,
        { ...this.named(name).report(now, this.context), ignored: isIgnored(config, detectors) },
      ]),
    );
  }
}
