import type { Adc } from "../hal.js";
import { oneOf } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import { ANALOG_PINS, PINS } from "./names.js";
import type { Peripheral } from "./peripheral.js";
import { type Pins, SUPPLY_VOLTS } from "./pins.js";
import { Random } from "./random.js";
import { Kind } from "./records.js";

const STEPS = 4096;
const CONVERSION_MS = 0.01;

/** A 12-bit converter that samples its pin as a conversion begins. */
export function createAdc(cpu: Cpu, pins: Pins, seed: number): Peripheral<Adc> {
  const clock = cpu.clock;
  const line = cpu.interrupts.line("adc");
  const conversion = Math.max(1, clock.cycles(CONVERSION_MS));
  const noise = new Random(seed, "noise adc");
  let converting = 0;
  let result = 0;

  const sample = (argument: string, pin: string): number => {
    cpu.charge(1);
    const volts = pins.volts(oneOf(cpu, argument, pin, ANALOG_PINS));
    if (volts === undefined) {
      cpu.records.write(Kind.Noise, PINS.length + ANALOG_PINS.indexOf(pin), cpu.meter.at, 0);
    }
    const code = Math.round((volts === undefined ? noise.next() : volts / SUPPLY_VOLTS) * STEPS);
    return (Math.min(Math.max(code, 0), STEPS - 1) * SUPPLY_VOLTS) / STEPS;
  };
  const done = clock.alarm(() => {
    result = converting;
    cpu.interrupts.request(line);
  });

  return {
    hal: {
      read(pin) {
        const volts = sample("hal.adc.read: pin", pin);
        cpu.spinUntil(clock.now + conversion);
        return volts;
      },
      start(pin) {
        converting = sample("hal.adc.start: pin", pin);
        cpu.records.write(Kind.Trigger, line.number, 0, 0);
        clock.schedule(done, clock.now + conversion);
      },
      result() {
        cpu.charge(1);
        return result;
      },
    },
    reset() {
      clock.cancel(done);
      result = 0;
    },
  };
}
