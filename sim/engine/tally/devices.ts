import type { DeviceReport, ProbeReport } from "../report.js";
import type { Probe } from "../scenario.js";
import type { Context } from "./context.js";
import { Distribution } from "./distribution.js";

interface DeviceLedger {
  name: string;
  /** When it became active, while it is. */
  since: number | undefined;
  activations: number;
  activeBefore: number;
}

interface ProbeLedger extends Probe {
  name: string;
  /** When the stimulus came that has no answer yet. */
  waitingSince: number | undefined;
  missed: number;
  responses: Distribution;
}

/** What can be seen from outside the chip: the devices, and the probes between them. */
export class Devices {
  private readonly devices: DeviceLedger[];
  private readonly probes: ProbeLedger[];

  constructor(
    private readonly context: Context,
    names: string[],
    probes: Record<string, Probe>,
  ) {
    this.devices = names.map((name) => ({
      name,
      since: undefined,
      activations: 0,
      activeBefore: 0,
    }));
    this.probes = Object.entries(probes).map(([name, probe]) => ({
      ...probe,
      name,
      waitingSince: undefined,
      missed: 0,
      responses: new Distribution(),
    }));
  }

  /** An output that a reset switches off has answered nothing. */
  change(at: number, number: number, active: boolean, byReset: boolean): void {
    const { observer, ms } = this.context;
    const device = this.devices[number] as DeviceLedger;
    if (active) device.activations++;
    else device.activeBefore += at - (device.since ?? at);
    device.since = active ? at : undefined;
    observer?.({ kind: "device", atMs: ms(at), device: device.name, active });

    for (const probe of this.probes) {
      const since = probe.waitingSince;
      const answers = active || (probe.on === "change" && !byReset);
      if (probe.to === device.name && since !== undefined && answers) {
        probe.waitingSince = undefined;
        probe.responses.add(at - since, since, -1);
        const responseMs = ms(at - since);
        observer?.({ kind: "response", atMs: ms(at), probe: probe.name, responseMs });
      }
      if (probe.from !== device.name || !active) continue;
      const unanswered = probe.waitingSince !== undefined;
      probe.waitingSince = at;
      if (!unanswered) continue;
      probe.missed++;
      observer?.({ kind: "response", atMs: ms(at), probe: probe.name, responseMs: null });
    }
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

  probeReport(): Record<string, ProbeReport> {
    return Object.fromEntries(
      this.probes.map(({ name, responses, missed, waitingSince }) => [
        name,
        {
          responseMs: this.context.summary(responses),
          missed: missed + (waitingSince === undefined ? 0 : 1),
        },
      ]),
    );
  }
}
