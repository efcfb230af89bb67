import type { Clock } from "./clock.js";
import type { CpuMeter } from "./cpu-meter.js";
import { Kind, type Records } from "./records.js";

/** Records where firmware is, as a sampling profiler does. The `never-returns` finding reads it. */
export class Sampler {
  private hasReadInput = false;

  constructor(
    private readonly meter: CpuMeter,
    private readonly clock: Clock,
    private readonly records: Records,
  ) {}

  /** Firmware reads a pin, the ADC, the UART or the clock. */
  noteInput(): void {
    if (this.meter.priority === 0) this.hasReadInput = true;
  }

  sample(): void {
    const { at, depth, setUp, waitingSince } = this.meter;
    if (this.hasReadInput) this.records.write(Kind.Input, 0, 0, 0);
    this.hasReadInput = false;
    const waited = waitingSince < 0 ? 0 : this.clock.now - waitingSince;
    this.records.writeValue(Kind.Sample, at, depth, setUp, waited);
  }
}
