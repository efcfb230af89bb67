// What an Uno has in registers and the HAL lacks, for the Arduino layer: see firmware/c/arduino/core.h.

import type { AnalogPin, PinMode } from "../../../hal/hal.js";
import { refuse } from "../../../hal/mcu/arguments.js";
import type { Chip } from "../../../hal/mcu/chip.js";
import { PIN_MODES, type Port } from "../../../hal/mcu/gpio.js";
import { ALL_PINS, ANALOG_PINS, LINES } from "../../../hal/mcu/names.js";
import { SUPPLY_VOLTS } from "../../../hal/mcu/pins.js";
import { Kind } from "../../../hal/mcu/records.js";
import type { Imports } from "./hal-imports.js";

const OVERFLOW_US = 1024;
const STEP_US = 4;
const ADC_STEPS = 1024;
/** A voltage that is exactly on a step may be worked out as a little less. */
const ROUNDING = 1e-9;

export function arduinoImports({ cpu, hal, pins, analogPorts, adcSample }: Chip): Imports {
  const { clock, interrupts } = cpu;
  const tick = interrupts.line("tick");
  const period = Math.max(1, clock.cycles(OVERFLOW_US / 1000));
  const cyclesPerStep = (period * STEP_US) / OVERFLOW_US;
  let startedAt = 0;

  const portOf = (channel: number): Port => {
    cpu.chargeHarmless(1);
    return analogPorts[channel] ?? refuse(cpu, "analogRead: pin", "A0 to A5", channel);
  };

  /** A pin that is read is an input, so a `HIGH` written to it is a pull-up and no mistake. */
  const voltagesRead = new Set<string>();
  const noteVoltageRead = (pin: string): void => {
    if (voltagesRead.has(pin)) return;
    voltagesRead.add(pin);
    cpu.meter.unchanged = false;
    cpu.records.write(Kind.PinRead, ALL_PINS.indexOf(pin), cpu.meter.at, 0);
  };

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
      noteVoltageRead(pin);
      const steps = (adcSample() * 1000 * ADC_STEPS) / referenceMillivolts;
      return Math.min(Math.max(Math.floor(steps + ROUNDING), 0), ADC_STEPS - 1);
    },
    uno_analog_pin_mode(channel, mode) {
      portOf(channel).setMode(PIN_MODES[mode & 3] as PinMode);
      cpu.checkInterrupts();
    },
    uno_analog_pin_write(channel, level) {
      portOf(channel).write(level ? 1 : 0);
      cpu.checkInterrupts();
    },
    uno_analog_pin_read(channel) {
      const port = portOf(channel);
      const pin = ANALOG_PINS[channel] as string;
      if (!pins.isSupplied(pin)) return port.read();
      noteVoltageRead(pin);
      cpu.sampler.noteInput();
      if (!pins.isSteady(pin)) cpu.meter.unchanged = false;
      return (pins.volts(pin) as number) >= SUPPLY_VOLTS / 2;
    },
    uno_note_input: () => cpu.sampler.noteInput(),
    uno_note_no_interrupt(interrupt) {
      cpu.charge(1);
      cpu.records.write(Kind.NoInterrupt, interrupt, cpu.meter.at, 0);
    },
    uno_busy_ns: (ns) => hal.busy((ns >>> 0) / 1e6),
    uno_delay_us: (us) => hal.delay((us >>> 0) / 1000),
  };
}
