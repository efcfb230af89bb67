import type { DeviceReport } from "../report.js";
import type { Context } from "./context.js";
import type { Probes } from "./probes.js";

interface DeviceStats {
  name: string;
  /** When it became active, while it is. */
  since: number | undefined;
  activations: number;
  activeBefore: number;
}

/** What can be seen from outside the chip: when each device was active. */
export class Devices {
  private readonly devices: DeviceStats[];

  constructor(
    private readonly context: Context,
    names: string[],
    private readonly probes: Probes,
  ) {
    this.devices = names.map((name) => ({
      name,
      since: undefined,
      activations: 0,
      activeBefore: 0,
    }));
  }

  change(at: number, number: number, active: boolean, byReset: boolean): void {
    const { observer, ms } = this.context;
    const device = this.devices[number] as DeviceStats;
    if (active) device.activations++;
    else device.activeBefore += at - (device.since ?? at);
    device.since = active ? at : undefined;
    observer?.({ kind: "device", atMs: ms(at), device: device.name, active });
    this.probes.deviceChanged(at, device.name, active, byReset);
  }

  report(now: number): Record<string, DeviceReport> {
    return Object.fromEntries(
      this.devices.map(({ name, since, activations, activeBefore }) => [
        name,
        {
          active: since !== undefined,
          activations,
          activeMs: this.context.ms(activeBefore + now - (since ?? now)),
        },
      ]),
    );
  }
}
