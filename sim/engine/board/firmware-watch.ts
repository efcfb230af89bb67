import {
  type FirmwareWatch,
  TIMING_FAULTS,
  UNMASKED_MAIN,
} from "../../../devices/timing-faults.js";
import type { Cpu } from "../../../hal/mcu/cpu.js";
import { MAX_PRIORITY } from "../../../hal/mcu/interrupts.js";
import { Kind } from "../../../hal/mcu/records.js";

/** What the device of that number may know and say about firmware, for findings. */
export function watchFirmware(cpu: Cpu, device: number): FirmwareWatch {
  const { meter, records } = cpu;
  return {
    priority: () => cpu.priority,
    context() {
      const level = 2 * cpu.priority + Number(cpu.masked);
      return level === 0 ? UNMASKED_MAIN : meter.entries * 2 * (MAX_PRIORITY + 1) + level;
    },
    isrClockReads: () => cpu.isrClockReads,
    noteHolder: () => records.write(Kind.Holder, device, meter.at, 0),
    report(fault, { cycles, limit, point, held }) {
      records.writeValue(Kind.TimingLimit, held ? 1 : 0, 0, 0, limit);
      records.writeValue(Kind.TimingFault, device, TIMING_FAULTS.indexOf(fault), point, cycles);
    },
  };
}
