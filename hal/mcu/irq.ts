import type { Irq } from "../hal.js";
import { callable, refuse, soleOption, whole } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import { type InterruptLine, MAX_PRIORITY } from "./interrupts.js";
import { MaskNesting } from "./mask-nesting.js";
import type { Peripheral } from "./peripheral.js";
import { Kind } from "./records.js";

const EVERY_LINE = "tick, timer0 to timer3, D0 to D15, adc, uart, worker or soft0 to soft7";

/** The interrupt controller and the mask flag, as firmware sees them. */
export function createIrq(cpu: Cpu): Peripheral<Irq> {
  const interrupts = cpu.interrupts;
  const nesting = new MaskNesting(cpu);
  cpu.skipper.maskState = () => (cpu.maskedLazily ? -1 : 2 * nesting.state + (cpu.masked ? 1 : 0));

  const line = (argument: string, name: unknown): InterruptLine => {
    cpu.chargeHarmless(1);
    return interrupts.find(name) ?? refuse(cpu, argument, `one of ${EVERY_LINE}`, name);
  };

  const setEnabled = (target: InterruptLine, enabled: boolean): void => {
    if (target.enabled === enabled) return;
    cpu.records.write(Kind.Enable, target.number, cpu.meter.at, enabled ? 1 : 0);
    interrupts.setEnabled(target, enabled);
  };

  const hal: Irq = {
    attach(name, isr, options) {
      const target = line("hal.irq.attach: line", name);
      callable(cpu, "hal.irq.attach: isr", isr);
      const given = soleOption(cpu, "hal.irq.attach", options, "priority") ?? 1;
      const priority = whole(cpu, "hal.irq.attach: priority", given, 1, MAX_PRIORITY);
      interrupts.attach(target, isr, priority, cpu.meter.at);
      cpu.checkInterrupts();
    },
    enable(name) {
      setEnabled(line("hal.irq.enable: line", name), true);
      cpu.checkInterrupts();
    },
    disable(name) {
      setEnabled(line("hal.irq.disable: line", name), false);
    },
    pend(name) {
      const pended = line("hal.irq.pend: line", name);
      cpu.records.write(Kind.Trigger, pended.number, 0, 0);
      interrupts.request(pended);
      cpu.checkInterrupts();
    },
    clear(name) {
      interrupts.clear(line("hal.irq.clear: line", name));
    },
    mask() {
      cpu.chargeHarmless(1);
      nesting.mask(false);
      cpu.setMasked(true);
    },
    unmask() {
      cpu.chargeHarmless(1);
      nesting.unmask();
      cpu.setMasked(false);
      cpu.checkInterrupts();
    },
    save() {
      cpu.throwIfHalted();
      return cpu.maskLazily();
    },
    restore(wasMasked) {
      if (wasMasked === false && cpu.cancelLazyMask()) return;
      cpu.throwIfHalted();
      if (typeof wasMasked !== "boolean") {
        refuse(cpu, "hal.irq.restore: wasMasked", "what hal.irq.save() returned", wasMasked);
      }
      cpu.setMasked(wasMasked);
      cpu.checkInterrupts();
    },
    critical<T>(fn: () => T): T {
      cpu.chargeHarmless(1);
      callable(cpu, "hal.irq.critical: fn", fn);
      const wasMasked = cpu.masked === true;
      const outermost = nesting.mask(true);
      cpu.setMasked(true);
      let result: T;
      try {
        result = fn();
      } catch (error) {
        // Pending interrupts run at the firmware's `catch`. If nothing catches this, they must not run.
        cpu.throwIfHalted();
        if (outermost) nesting.end();
        cpu.setMasked(wasMasked);
        cpu.trapSoon();
        throw error;
      }
      cpu.throwIfHalted();
      cpu.finishDeferred();
      if (outermost) nesting.end();
      cpu.setMasked(wasMasked);
      cpu.checkInterrupts();
      return result;
    },
  };
  return { hal, reset: () => nesting.reset() };
}
