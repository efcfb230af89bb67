import type { Gpio, Level, PinMode, Pwm, Trigger } from "../hal.js";
import { oneOf, refuse } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import { InterruptLine } from "./interrupts.js";
import { ANALOG_PINS, PINS } from "./names.js";
import type { Peripheral } from "./peripheral.js";
import { type ChipSide, type Driver, type Pins, THE_CHIP, type Wire } from "./pins.js";
import { createPwm } from "./pwm.js";
import { PwmChannel, type Waveform } from "./pwm-channel.js";
import { Kind, TRIGGERS } from "./records.js";

export const PIN_MODES: readonly PinMode[] = ["input", "pullup", "pulldown", "output"];

/** The chip's side of one digital pin. */
export class Port implements ChipSide {
  /** Until firmware first uses the pin, it is an input that nothing senses. */
  private mode: PinMode | undefined = undefined;
  private trigger: Trigger | undefined = undefined;
  private output: Level = 0;
  /** The meter point that last set the mode. */
  private setUpAt = -1;
  private triggerAt = -1;
  private lastRead: Level | undefined = undefined;
  /** Whether a second device has asserted the pin since its last edge and its last read. */
  private edgeHidden = false;
  /** Whether firmware has written to the pin since PWM began on it. */
  private writtenUnderPwm = false;
  private readListeners: ((point: number) => void)[] | undefined = undefined;
  private readonly driver: Driver;
  private readonly pwm: PwmChannel;
  private readonly line: InterruptLine;

  constructor(
    private readonly cpu: Cpu,
    private readonly wire: Wire,
  ) {
    this.driver = wire.connect(THE_CHIP);
    this.pwm = new PwmChannel(cpu.clock, cpu.records, wire, this.driver);
    wire.chip = this;
    // An analog pin has no line in the controller, and never gets a trigger.
    this.line = cpu.interrupts.find(wire.name) ?? new InterruptLine(-1, wire.name);
    this.line.held = () => this.trigger === (wire.level ? "high" : "low");
    wire.onLevel((level) => this.onEdge(level));
    wire.onHiddenEdge((level) => this.onHiddenEdge(level));
  }

  get hasPwm(): boolean {
    return this.pwm.running;
  }

  get lazyLevel(): Level | undefined {
    return this.pwm.lazyLevel;
  }

  get lazyHighCycles(): number {
    return this.pwm.lazyHighCycles;
  }

  get hasTrigger(): boolean {
    return this.trigger !== undefined;
  }

  interruptsOn(level: Level): boolean {
    return this.line.enabled && this.triggersOnEdgeTo(level);
  }

  onRead(listener: (point: number) => void): void {
    this.readListeners = [...(this.readListeners ?? []), listener];
  }

  onInterrupt(listener: (point: number) => void): void {
    const { line } = this;
    const earlier = line.onEnter;
    line.onEnter = () => {
      earlier?.();
      listener(line.attachedAt);
    };
  }

  setMode(mode: PinMode | undefined): void {
    const { records, meter } = this.cpu;
    meter.unchanged = false;
    this.pwm.stop();
    if (mode === "output") records.write(Kind.Output, this.wire.number, 0, 0);
    this.mode = mode;
    this.setUpAt = meter.at;
    this.wire.setAt = this.cpu.meter.at;
    // In this order the pin never floats between two modes that both hold it.
    if (mode === "output") this.driver.drive(this.output);
    this.wire.setMode(mode);
    if (mode !== "output") this.driver.drive(undefined);
  }

  read(): Level {
    if (this.mode === undefined) this.setMode("input");
    if (this.wire.watched === false) this.watch();
    this.noteNoise();
    const { level, number } = this.wire;
    const { records, meter } = this.cpu;
    if (this.readListeners !== undefined)
      for (const listener of this.readListeners) listener(meter.at);
    if (level !== this.lastRead) records.write(Kind.PinRead, number, meter.at, 0);
    if (this.edgeHidden) records.write(Kind.HiddenEdgeRead, number, 0, 0);
    this.lastRead = level;
    this.edgeHidden = false;
    if (this.mode !== "output") this.cpu.sampler.noteInput();
    return level;
  }

  write(level: Level): void {
    const { meter, records } = this.cpu;
    this.wire.setAt = meter.at;
    if (level !== this.output) {
      meter.unchanged = false;
      this.output = level;
      if (this.mode === "output" && !this.pwm.running) this.driver.drive(level);
    }
    if (this.pwm.running && !this.writtenUnderPwm) {
      this.writtenUnderPwm = true;
      records.write(Kind.WriteUnderPwm, this.wire.number, meter.at, 0);
    }
    if (level && this.mode !== "output")
      records.write(Kind.IdleWrite, this.wire.number, meter.at, 0);
  }

  writePwm(waveform: Waveform): void {
    const { meter } = this.cpu;
    this.wire.setAt = meter.at;
    if (this.pwm.running) {
      if (this.pwm.preload(waveform)) meter.unchanged = false;
      return;
    }
    // The level that `write` has set waits behind the timer, for `setMode`.
    const { output } = this;
    this.output = waveform.high > 0 ? 1 : 0;
    this.setMode("output");
    this.output = output;
    this.writtenUnderPwm = false;
    this.pwm.start(waveform);
  }

  stopPwm(): void {
    if (!this.pwm.running) return;
    this.output = 0;
    this.setMode("output");
  }

  interruptOn(trigger: Trigger): void {
    if (this.mode === undefined) this.setMode("input");
    this.watch();
    this.trigger = trigger;
    this.triggerAt = this.cpu.meter.at;
    this.cpu.records.write(
      Kind.Source,
      this.line.number,
      this.triggerAt,
      TRIGGERS.indexOf(trigger),
    );
    this.cpu.interrupts.requestIfHeld(this.line);
  }

  reset(): void {
    this.trigger = undefined;
    this.output = 0;
    this.lastRead = undefined;
    if (this.mode !== undefined) this.setMode(undefined);
  }

  watch(): void {
    this.wire.watched = true;
    this.pwm.makeEdges();
  }

  private onEdge(level: Level): void {
    this.edgeHidden = false;
    // A level that begins anew is a request like an edge, and can be lost like one.
    if (!this.triggersOnEdgeTo(level) && this.trigger !== (level ? "high" : "low")) return;
    this.cpu.interrupts.request(this.line);
    this.noteNoise();
  }

  /** While the request of the first edge still waits, its ISR will find both devices. */
  private onHiddenEdge(level: Level): void {
    if (!this.triggersOnEdgeTo(level) || this.line.latched || !this.line.enabled) return;
    this.edgeHidden = true;
    this.cpu.records.write(Kind.HiddenEdge, this.wire.number, this.triggerAt, 0);
  }

  private triggersOnEdgeTo(level: Level): boolean {
    return this.trigger === "change" || this.trigger === (level ? "rising" : "falling");
  }

  private noteNoise(): void {
    if (!this.wire.floating) return;
    this.cpu.records.write(Kind.Noise, this.wire.number, this.setUpAt, 0);
  }
}

export function createGpio(
  cpu: Cpu,
  pins: Pins,
): Peripheral<Gpio> & { pwm: Pwm; analogPorts: Port[] } {
  const all = pins.wires.map((wire) => new Port(cpu, wire));
  const ports = new Map(PINS.map((name, number) => [name, all[number]]));
  /** A loop often uses one pin again and again, and comparing is quicker than the map. */
  const last = { pin: PINS[0] as string, port: all[0] as Port };

  const port = (argument: string, pin: string): Port => {
    cpu.chargeHarmless(1);
    if (pin === last.pin) return last.port;
    const found = ports.get(pin);
    if (found !== undefined) {
      last.pin = pin;
      last.port = found;
      return found;
    }
    if (ANALOG_PINS.includes(pin)) {
      cpu.fault(`${argument} ${pin} is analog. Read it with hal.adc.read("${pin}").`);
    }
    return refuse(cpu, argument, 'one of "D0" to "D15"', pin);
  };

  return {
    hal: {
      mode(pin, mode) {
        port("hal.gpio.mode: pin", pin).setMode(oneOf(cpu, "hal.gpio.mode: mode", mode, PIN_MODES));
        cpu.checkInterrupts();
      },
      read: (pin) => port("hal.gpio.read: pin", pin).read(),
      write(pin, level) {
        const target = port("hal.gpio.write: pin", pin);
        if (typeof level === "number" ? Number.isNaN(level) : typeof level !== "boolean") {
          refuse(cpu, "hal.gpio.write: level", "a number, true or false", level);
        }
        target.write(level ? 1 : 0);
        cpu.checkInterrupts();
      },
      interruptOn(pin, trigger) {
        const target = port("hal.gpio.interruptOn: pin", pin);
        target.interruptOn(oneOf(cpu, "hal.gpio.interruptOn: trigger", trigger, TRIGGERS));
        cpu.checkInterrupts();
      },
    },
    pwm: createPwm(cpu, port),
    analogPorts: all.slice(PINS.length),
    reset() {
      for (const each of all) each.reset();
    },
  };
}
