import type { Adc } from "../hal.js";
import { oneOf } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import { MAX_PRIORITY } from "./interrupts.js";
import { ALL_PINS, ANALOG_PINS } from "./names.js";
import type { Peripheral } from "./peripheral.js";
import { type Pins, SUPPLY_VOLTS } from "./pins.js";
import { Random } from "./random.js";
import { Kind } from "./records.js";

const STEPS = 4096;
const CONVERSION_MS = 0.01;
const NO_PIN = -1;

/**
 * One 12-bit converter with one result register. It samples its pin as a conversion begins, and a
 * later start takes it over.
 */
export function createAdc(
  cpu: Cpu,
  pins: Pins,
  seed: number,
): Peripheral<Adc> & { sample(): number } {
  const { clock, records, meter } = cpu;
  const line = cpu.interrupts.line("adc");
  const conversion = Math.max(1, clock.cycles(CONVERSION_MS));
  const noise = new Random(seed, "noise adc");
  const converting = { pin: NO_PIN, volts: 0, sample: 0 };
  const result = { pin: NO_PIN, volts: 0, sample: 0, count: 0 };
  /** Whether `start` has been called since the last conversion ended. */
  let started = false;
  /** By the caller's priority: the `start` whose result has not been fetched. For findings only. */
  const unfetched = Array.from({ length: MAX_PRIORITY + 1 }, () => ({ pin: NO_PIN, point: -1 }));
  let latest = unfetched[0] as (typeof unfetched)[number];

  /** Notes that the `start` gets the voltage of `pin`, which may not be the pin that it asked for. */
  const answer = (start: typeof latest, pin: number): void => {
    if (start.pin !== NO_PIN && start.pin !== pin) {
      records.write(Kind.SharedAdc, start.pin, start.point, pin);
    }
    start.pin = NO_PIN;
  };
  const begin = (argument: string, name: string): number => {
    cpu.chargeHarmless(1);
    cpu.sampler.noteInput();
    const volts = pins.volts(oneOf(cpu, argument, name, ANALOG_PINS));
    const pin = ANALOG_PINS.indexOf(name);
    if (volts === undefined) records.write(Kind.Noise, ALL_PINS.length + pin, meter.at, 0);
    if (started || !pins.isSteady(name)) meter.unchanged = false;
    if (started && pin !== converting.pin) answer(latest, pin);
    const share = volts === undefined ? noise.next() : volts / SUPPLY_VOLTS;
    const code = Math.round(share * STEPS);
    converting.sample = share * SUPPLY_VOLTS;
    converting.pin = pin;
    converting.volts = (Math.min(Math.max(code, 0), STEPS - 1) * SUPPLY_VOLTS) / STEPS;
    clock.schedule(done, clock.now + conversion);
    return pin;
  };
  const done = clock.alarm(() => {
    result.pin = converting.pin;
    result.volts = converting.volts;
    result.sample = converting.sample;
    result.count++;
    if (started) cpu.interrupts.request(line);
    started = false;
  });
  done.harmless = true;

  return {
    hal: {
      read(name) {
        const pin = begin("hal.adc.read: pin", name);
        const before = result.count;
        while (result.count === before) cpu.spinUntil(done.at);
        if (result.pin !== pin) records.write(Kind.SharedAdc, pin, meter.at, result.pin);
        return result.volts;
      },
      start(name) {
        const pin = begin("hal.adc.start: pin", name);
        started = true;
        latest = unfetched[cpu.priority] as typeof latest;
        latest.pin = pin;
        latest.point = meter.at;
        records.write(Kind.Trigger, line.number, 0, 0);
      },
      result() {
        cpu.charge(1);
        if (started) records.write(Kind.EarlyResult, converting.pin, meter.at, 0);
        else {
          const own = unfetched[cpu.priority] as typeof latest;
          answer(own.pin === NO_PIN ? latest : own, result.pin);
          for (const start of unfetched) if (start.pin === result.pin) start.pin = NO_PIN;
        }
        return result.volts;
      },
    },
    sample: () => result.sample,
    reset() {
      clock.cancel(done);
      started = false;
      result.volts = 0;
      for (const start of unfetched) start.pin = NO_PIN;
    },
  };
}
