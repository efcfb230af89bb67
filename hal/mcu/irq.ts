import type { Irq } from "../hal.js";
import { callable, refuse, soleOption, whole } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import { type InterruptLine, MAX_PRIORITY } from "./interrupts.js";
import { Kind } from "./records.js";

const EVERY_LINE = "tick, timer0 to timer3, D0 to D15, adc, uart, worker or soft0 to soft7";

/** The interrupt controller and the mask flag, as firmware sees them. */
export function createIrq(cpu: Cpu): Irq {
  const interrupts = cpu.interrupts;

  const line = (argument: string, name: unknown): InterruptLine => {
    cpu.charge(1);
    return interrupts.find(name) ?? refuse(cpu, argument, `one of ${EVERY_LINE}`, name);
  };

  return {
    attach(name, isr, options) {
      const target = line("hal.irq.attach: line", name);
      callable(cpu, "hal.irq.attach: isr", isr);
      const given = soleOption(cpu, "hal.irq.attach", options, "priority") ?? 1;
      const priority = whole(cpu, "hal.irq.attach: priority", given, 1, MAX_PRIORITY);
      interrupts.attach(target, isr, priority, cpu.meter.at);
      cpu.settle();
    },
    enable(name) {
      interrupts.setEnabled(line("hal.irq.enable: line", name), true);
      cpu.settle();
    },
    disable(name) {
      interrupts.setEnabled(line("hal.irq.disable: line", name), false);
    },
    pend(name) {
      const pended = line("hal.irq.pend: line", name);
      cpu.records.write(Kind.Trigger, pended.number, 0, 0);
      interrupts.request(pended);
      cpu.settle();
    },
    clear(name) {
      interrupts.clear(line("hal.irq.clear: line", name));
    },
    mask() {
      cpu.charge(1);
      cpu.setMasked(true);
    },
    unmask() {
      cpu.charge(1);
      cpu.setMasked(false);
      cpu.settle();
    },
    critical<T>(fn: () => T): T {
      cpu.charge(1);
      callable(cpu, "hal.irq.critical: fn", fn);
      const wasMasked = cpu.masked;
      cpu.setMasked(true);
      let result: T;
      try {
        result = fn();
      } catch (error) {
        // What has been waiting runs at a firmware `catch`, and never if this becomes a fault.
        cpu.proceed();
        cpu.setMasked(wasMasked);
        cpu.trapSoon();
        throw error;
      }
      cpu.proceed();
      cpu.payDebt();
      cpu.setMasked(wasMasked);
      cpu.settle();
      return result;
    },
  };
}
