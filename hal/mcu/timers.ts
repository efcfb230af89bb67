import type { Tick, Timer } from "../hal.js";
import { duration, oneOf, period } from "./arguments.js";
import type { Alarm } from "./clock.js";
import type { Cpu } from "./cpu.js";
import type { InterruptLine } from "./interrupts.js";
import { TIMERS } from "./names.js";
import type { Peripheral } from "./peripheral.js";
import { Kind } from "./records.js";

/** A hardware counter that reloads itself, so it never drifts, however late its ISR runs. */
class Counter {
  private readonly line: InterruptLine;
  private readonly alarm: Alarm;

  constructor(
    private readonly cpu: Cpu,
    name: string,
  ) {
    this.line = cpu.interrupts.line(name);
    this.alarm = cpu.clock.interruptAlarm(this.line.number);
  }

  /** A `reload` of 0 makes it expire once. */
  start(cycles: number, reload: number): void {
    const { clock, records, meter } = this.cpu;
    if (!this.line.isr) records.write(Kind.Source, this.line.number, meter.at, 0);
    this.alarm.period = reload;
    if (cycles > 0) clock.schedule(this.alarm, clock.now + cycles);
    else {
      this.stop();
      this.alarm.fire();
      this.cpu.checkInterrupts();
    }
  }

  stop(): void {
    this.cpu.clock.cancel(this.alarm);
  }
}

export function createTick(cpu: Cpu): Peripheral<Tick> {
  const counter = new Counter(cpu, "tick");
  return {
    hal: {
      start(periodMs) {
        cpu.charge(1);
        const cycles = period(cpu, "hal.tick.start: periodMs", periodMs);
        counter.start(cycles, cycles);
      },
      stop() {
        cpu.charge(1);
        counter.stop();
      },
    },
    reset: () => counter.stop(),
  };
}

export function createTimers(cpu: Cpu): Peripheral<Timer> {
  const counters = TIMERS.map((name) => new Counter(cpu, name));
  const counter = (argument: string, name: string): Counter => {
    cpu.charge(1);
    return counters[TIMERS.indexOf(oneOf(cpu, argument, name, TIMERS))] as Counter;
  };
  return {
    hal: {
      every(timer, periodMs) {
        const target = counter("hal.timer.every: timer", timer);
        const cycles = period(cpu, "hal.timer.every: periodMs", periodMs);
        target.start(cycles, cycles);
      },
      once(timer, ms) {
        counter("hal.timer.once: timer", timer).start(duration(cpu, "hal.timer.once: ms", ms), 0);
      },
      stop: (timer) => counter("hal.timer.stop: timer", timer).stop(),
    },
    reset() {
      for (const each of counters) each.stop();
    },
  };
}
