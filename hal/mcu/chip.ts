import type { Hal, ResetCause } from "../hal.js";
import { createAdc } from "./adc.js";
import { duration, refuse } from "./arguments.js";
import { Cpu, type CpuOptions } from "./cpu.js";
import { createGpio, type Port } from "./gpio.js";
import type { Halt, Limit } from "./halt.js";
import { createIrq } from "./irq.js";
import { Pins } from "./pins.js";
import { causeOf, Kind, RESET_REASONS, type ResetReason } from "./records.js";
import { createTick, createTimers } from "./timers.js";
import { createTracePort, type HandlerRuns } from "./trace-port.js";
import { createUart, type UartBytes } from "./uart.js";
import { createWatchdog, type WatchdogKind, type WatchdogTimer } from "./watchdog.js";
import { asText } from "./wording.js";
import { createWorker } from "./worker.js";

const REBOOT_MS = 1;
const RETAINED_WORDS = 64;
/** Under ideal timing a boot uses as much fuel as this many meter points. */
const BOOT_FUEL = 200;
/** More than rounding can move the moment at which `millis` or `micros` counts up. */
const ROUNDING_CYCLES = 2;
const FOREVER = Number.POSITIVE_INFINITY;

export interface ChipOptions extends CpuOptions {
  watchdog: WatchdogKind;
  uptimeMs: number;
  seed: number;
}

/** The microcontroller: its core, its peripherals, and the cycle of boot, run and reset. */
export class Chip {
  readonly cpu: Cpu;
  readonly pins: Pins;
  readonly hal: Hal;
  /** With `hal`, these two make the HAL of C. */
  readonly uartBytes: UartBytes;
  readonly handlerRuns: HandlerRuns;
  /** The volts of the last conversion before they were rounded, for a result of another width. */
  readonly adcSample: () => number;
  /** The digital side of each analog pin, which the HAL does not offer. */
  readonly analogPorts: readonly Port[];
  /** Cycles of injected stalls that wait for each event type's next handler. */
  readonly handlerStalls: Map<string, number>;
  /** True while a reset releases the pins, so that a probe does not take that for an answer. */
  resetting = false;
  private readonly peripherals: { reset(): void }[];
  private readonly watchdog: WatchdogTimer;
  /** How many characters firmware has sent that have not left the chip. */
  private readonly unsent: () => number;
  private resetCause: ResetCause = "power-on";
  private bootedAt = 0;
  private uptimeMs: number;
  /** Whole seconds since the boot, at the last read of the clock. It spares most reads a division. */
  private seconds = 0;

  constructor(options: ChipOptions) {
    const cpu = new Cpu(options);
    const { clock, records } = cpu;
    const { seed, clockHz } = options;
    const pins = new Pins({ clock, records, seed, onShortCircuit: cpu.faultSoon.bind(cpu) });
    const sinceBoot = (): number => clock.now - this.bootedAt;
    const count = (perMs: number, since = 0): number => {
      cpu.chargeHarmless(1);
      cpu.sampler.noteInput();
      if (cpu.priority > 0) cpu.isrClockReads++;
      // Cycles per millisecond need not be whole, and dividing by that can fall just short of a count.
      const cycles = sinceBoot();
      let inSecond = cycles - this.seconds * clockHz;
      if (inSecond < 0 || inSecond >= clockHz) {
        this.seconds = Math.floor(cycles / clockHz);
        inSecond = cycles - this.seconds * clockHz;
      }
      const rest = (inSecond * 1000 * perMs) / clockHz;
      const exact = (this.uptimeMs + 1000 * this.seconds) * perMs + rest;
      if (cpu.meter.unchanged === true) {
        const cyclesPerCount = clock.cyclesPerMs / perMs;
        const untilCount = (Math.floor(exact) + 1 - exact) * cyclesPerCount;
        cpu.skipper.readClock(untilCount - ROUNDING_CYCLES, cyclesPerCount, since);
      }
      return exact >>> 0;
    };
    const irq = createIrq(cpu);
    const gpio = createGpio(cpu, pins);
    const adc = createAdc(cpu, pins, seed);
    const tick = createTick(cpu);
    const timer = createTimers(cpu);
    const uart = createUart(cpu, pins.rx);
    const worker = createWorker(cpu);
    const trace = createTracePort(cpu, sinceBoot);

    this.cpu = cpu;
    this.pins = pins;
    this.uptimeMs = options.uptimeMs;
    this.watchdog = createWatchdog(cpu, options.watchdog);
    this.peripherals = [irq, gpio, adc, tick, timer, uart, worker, trace];
    this.uartBytes = uart.bytes;
    this.adcSample = adc.sample;
    this.analogPorts = gpio.analogPorts;
    this.handlerRuns = trace.handlerRuns;
    this.handlerStalls = trace.stalls;
    this.unsent = () => trace.unsent() + (uart.sendingInBackground ? 1 : 0);
    this.hal = {
      millis: () => count(1),
      micros: () => count(1000),
      elapsed(sinceMillis) {
        const now = count(1, sinceMillis);
        if (!Number.isFinite(sinceMillis)) {
          refuse(cpu, "hal.elapsed: sinceMillis", "a reading of hal.millis()", sinceMillis);
        }
        return (now - sinceMillis) >>> 0;
      },
      busy(ms) {
        cpu.chargeHarmless(1);
        cpu.wait(duration(cpu, "hal.busy: ms", ms), true);
      },
      delay(ms) {
        cpu.chargeHarmless(1);
        cpu.wait(duration(cpu, "hal.delay: ms", ms), false);
      },
      sleep() {
        cpu.chargeHarmless(1);
        cpu.sampler.noteInput();
        cpu.sleep();
      },
      mark(text) {
        const note = asText(text);
        cpu.throwIfHalted();
        records.writeText(Kind.Mark, note, cpu.meter.at);
      },
      print(text) {
        const characters = typeof text === "string" ? text : asText(text);
        cpu.charge(1);
        uart.print(characters);
      },
      resetCause: () => {
        cpu.chargeHarmless(1);
        return this.resetCause;
      },
      reset() {
        cpu.charge(1);
        return cpu.reset("software");
      },
      fault: (message) => cpu.fault(asText(message)),
      retained: new Uint32Array(RETAINED_WORDS),
      irq: irq.hal,
      gpio: gpio.hal,
      pwm: gpio.pwm,
      adc: adc.hal,
      tick: tick.hal,
      timer: timer.hal,
      watchdog: this.watchdog.hal,
      uart: uart.hal,
      worker: worker.hal,
      trace: trace.hal,
    };
    cpu.skipper.clockReaders = [this.hal.millis, this.hal.micros, this.hal.elapsed];
  }

  /**
   * Powers the chip on, and calls `firmware` at each boot, until something stops the CPU for good.
   * Returns the limit that did, if one did.
   */
  run(firmware: () => void): Limit | undefined {
    let halt = this.untilHalted(() => this.boot(firmware));
    for (;;) {
      if (halt.kind === "end") return undefined;
      if (halt.kind === "limit") return halt;
      const last = halt;
      halt = this.untilHalted(() => {
        this.cpu.resume();
        if (last.kind === "fault") this.cpu.idleUntil(FOREVER);
        else this.reboot(last.reason, firmware);
      });
    }
  }

  private untilHalted(activity: () => void): Halt {
    try {
      activity();
    } catch (error) {
      if (!this.cpu.halt) throw error;
    }
    return this.cpu.halt as Halt;
  }

  private boot(firmware: () => void): void {
    const cpu = this.cpu;
    this.bootedAt = cpu.clock.now;
    cpu.records.write(Kind.Boot, 0, 0, 0);
    try {
      firmware();
    } catch (error) {
      cpu.crash(error);
    }
    cpu.throwIfHalted();
    // As in a C runtime, a `main` that returns falls into an empty loop.
    cpu.finishDeferred();
    // No line is running now. The last one that the meter knows is what called `main`.
    cpu.meter.at = -1;
    cpu.records.write(Kind.Finish, 0, 0, 0);
    cpu.spinUntil(FOREVER);
  }

  private reboot(reason: ResetReason, firmware: () => void): void {
    const cpu = this.cpu;
    if (cpu.ideal) cpu.fuel.use(cpu.clock.now, BOOT_FUEL);
    cpu.meter.beat();
    const unsent = this.unsent();
    if (unsent > 0) {
      cpu.records.write(Kind.OutputLost, unsent, cpu.haltedAt, RESET_REASONS.indexOf(reason));
    }
    cpu.restart();
    this.resetCause = causeOf(reason);
    this.uptimeMs = 0;
    this.resetting = true;
    for (const peripheral of this.peripherals) peripheral.reset();
    this.resetting = false;
    this.watchdog.reset(this.resetCause === "watchdog");
    if (!cpu.ideal) cpu.idleUntil(cpu.clock.now + cpu.clock.cycles(REBOOT_MS));
    this.boot(firmware);
  }
}
