// What an Uno has in registers and the HAL lacks, for the Arduino layer: see firmware/c/arduino/core.h.

import type { AnalogPin } from "../../../hal/hal.js";
import { refuse } from "../../../hal/mcu/arguments.js";
import type { Chip } from "../../../hal/mcu/chip.js";
import { ANALOG_PINS, LINES } from "../../../hal/mcu/names.js";
import type { Imports } from "./hal-imports.js";

const OVERFLOW_US = 1024;
const STEP_US = 4;
const ADC_STEPS = 1024;
/** A voltage that is exactly on a step may be worked out as a little less. */
const ROUNDING = 1e-9;

export function arduinoImports({ cpu, hal, adcSample }: Chip): Imports {
  const { clock, interrupts } = cpu;
  const tick = interrupts.line("tick");
  const period = Math.max(1, clock.cycles(OVERFLOW_US / 1000));
  const cyclesPerStep = (period * STEP_US) / OVERFLOW_US;
  let startedAt = 0;

  return {
    uno_counter_start() {
      hal.tick.start(OVERFLOW_US / 1000);
      startedAt = clock.now;
    },
    uno_counter_read() {
      cpu.chargeHarmless(1);
      const cycles = (clock.now - startedAt) % period;
      const steps = Math.floor(cycles / cyclesPerStep);
      cpu.skipper.holdsFor((steps + 1) * cyclesPerStep - cycles - 1);
      return steps * STEP_US + (tick.latched ? OVERFLOW_US : 0);
    },
    uno_irq_can_run(number) {
      cpu.chargeHarmless(1);
      const line = interrupts.find(LINES[number]);
      return line?.enabled && !cpu.masked && line.priority > cpu.priority;
    },
    uno_irq_is_pending(number) {
      cpu.chargeHarmless(1);
      return interrupts.find(LINES[number])?.latched;
    },
    uno_adc_read(channel, referenceMillivolts) {
      const pin = ANALOG_PINS[channel] ?? refuse(cpu, "analogRead: pin", "A0 to A5", channel);
      hal.adc.read(pin as AnalogPin);
      const steps = (adcSample() * 1000 * ADC_STEPS) / referenceMillivolts;
      return Math.min(Math.max(Math.floor(steps + ROUNDING), 0), ADC_STEPS - 1);
    },
    uno_busy_ns: (ns) => hal.busy((ns >>> 0) / 1e6),
    uno_delay_us: (us) => hal.delay((us >>> 0) / 1000),
  };
}
