import type { Level, PinMode } from "../hal.js";
import type { Alarm, Clock } from "./clock.js";
import { ALL_PINS } from "./names.js";
import { Random } from "./random.js";
import { Kind, type Records } from "./records.js";
import { UartReceiver } from "./uart-receiver.js";

export const SUPPLY_VOLTS = 3.3;

/** A floating input changes level after a time between these. */
const NOISE_GAP_MS = { min: 50, max: 400 };

export interface PinContext {
  clock: Clock;
  records: Records;
  seed: number;
  onShortCircuit(message: string, point: number): void;
}

/** The owner of the chip's own outputs. */
export const THE_CHIP = "the chip";

interface Output {
  owner: string;
  level: Level | undefined;
  onFight?(other: string): void;
}

/** An output's connection to a wire. */
export interface Driver {
  /** Undefined lets go of the wire. */
  drive(level: Level | undefined): void;
}

/** What the chip does with a pin. A device may use it only for findings, and to follow lazy PWM. */
export interface ChipSide {
  readonly hasPwm: boolean;
  /** The level of PWM that makes no edges, which the wire's `level` does not follow. */
  readonly lazyLevel: Level | undefined;
  /** What to add to the cycles for which the wire has been high, for such PWM. */
  readonly lazyHighCycles: number;
  /** Makes the wire `watched`, also while PWM runs on it. */
  watch(): void;
  readonly hasTrigger: boolean;
  /** Whether an edge to that level requests an interrupt that is enabled. */
  interruptsOn(level: Level): boolean;
  /** Firmware reads the pin at that meter point. A read that repeats the last one may be skipped. */
  onRead(listener: (point: number) => void): void;
  /** The pin's ISR begins. */
  onInterrupt(listener: (point: number) => void): void;
}

/** A digital pin with all that is connected to it. An output wins over a pull, and a pull over noise. */
export class Wire {
  level: Level = 0;
  floating = true;
  /** The level without noise: 0 while nothing drives or pulls the wire. */
  heldLevel: Level = 0;
  /** The meter point at which firmware last set this pin's mode or level. */
  setAt = -1;
  /** Undefined until firmware first uses the pin. */
  mode: PinMode | undefined = undefined;
  /** The level at which an output holds it. A pull is too weak to count. */
  driven: Level | undefined = undefined;
  /** Whether anything but a load needs its edges as they happen. Only then does PWM make them. */
  watched = false;
  /** Set as the chip is made, before any device is. */
  chip!: ChipSide;
  private shorted = false;
  private readonly outputs: Output[] = [];
  private chipPull: Level | undefined = undefined;
  private resistorPull: Level | undefined = undefined;
  private readonly levelListeners: ((level: Level) => void)[] = [];
  private readonly powerListeners: ((high: boolean) => void)[] = [];
  private readonly drivenListeners: ((level: Level | undefined) => void)[] = [];
  private readonly heldListeners: (() => void)[] = [];
  private readonly hiddenEdgeListeners: ((level: Level) => void)[] = [];
  /** How many times the level has changed. */
  private edges = 0;
  private readonly noise: Random;
  private readonly noiseEdge: Alarm;
  private noiseLevel: Level = 0;
  private noiseUntil = 0;

  constructor(
    readonly number: number,
    readonly name: string,
    private readonly context: PinContext,
  ) {
    this.noise = new Random(context.seed, `noise ${name}`);
    this.noiseEdge = context.clock.alarm(() => this.resolve());
  }

  private get sensed(): boolean {
    return this.mode !== undefined;
  }

  /** Whether the chip uses this pin, or a device drives it. */
  get inUse(): boolean {
    return this.sensed || !this.floating;
  }

  /** A short circuit is a fault of the firmware's. `onFight` takes over one with another device. */
  connect(owner: string, onFight?: Output["onFight"]): Driver {
    const output: Output = { owner, level: undefined, onFight };
    this.outputs.push(output);
    // A contact that bounces while the wire is held has asserted it only once.
    let assertedAfter = -1;
    return {
      drive: (level) => {
        const asserts = level !== undefined && output.level === undefined;
        const hidden = asserts && this.outputs.some((other) => other.level === level);
        if (hidden && assertedAfter !== this.edges) {
          assertedAfter = this.edges;
          for (const listener of this.hiddenEdgeListeners) listener(level);
        }
        output.level = level;
        this.resolve();
      },
    };
  }

  /** A resistor outside the chip, which is stronger than the chip's own pulls. */
  addPull(level: Level): void {
    this.resistorPull = level;
    this.resolve();
  }

  /** Noise is simulated only while the chip senses the pin, as nothing else could notice it. */
  setMode(mode: PinMode | undefined): void {
    this.mode = mode;
    this.chipPull = mode === "pullup" ? 1 : mode === "pulldown" ? 0 : undefined;
    this.resolve();
  }

  onLevel(listener: (level: Level) => void): void {
    this.levelListeners.push(listener);
  }

  /** An output begins to hold the wire at a level at which another already holds it. */
  onHiddenEdge(listener: (level: Level) => void): void {
    this.hiddenEdgeListeners.push(listener);
  }

  /** For a load, which a pull or noise is too weak to power. */
  onDrivenHigh(listener: (high: boolean) => void): void {
    this.powerListeners.push(listener);
  }

  /** After each change of `driven`. */
  onDriven(listener: (level: Level | undefined) => void): void {
    this.drivenListeners.push(listener);
  }

  /** After each change of `heldLevel`. The listener may drive this wire. */
  onHeldLevel(listener: () => void): void {
    this.heldListeners.push(listener);
  }

  private resolve(): void {
    let high: Output | undefined;
    let low: Output | undefined;
    for (const output of this.outputs) {
      if (output.level === 1) high = output;
      else if (output.level === 0) low = output;
    }
    if (high && low && !this.shorted) this.shortCircuit(high, low);
    this.shorted = high !== undefined && low !== undefined;
    const driven = low !== undefined ? 0 : high !== undefined ? 1 : undefined;
    const held = driven ?? this.resistorPull ?? this.chipPull;
    this.become(held ?? this.drift(), held === undefined);
    const wasHeld = this.heldLevel;
    this.heldLevel = held ?? 0;
    const wasDriven = this.driven;
    this.driven = driven;
    if ((wasDriven === 1) !== (driven === 1)) {
      for (const listener of this.powerListeners) listener(driven === 1);
    }
    if (wasDriven !== driven) for (const listener of this.drivenListeners) listener(driven);
    if (this.heldLevel !== wasHeld) for (const listener of this.heldListeners) listener();
  }

  private shortCircuit(high: Output, low: Output): void {
    if (high.owner !== THE_CHIP && low.owner !== THE_CHIP) {
      high.onFight?.(low.owner);
      low.onFight?.(high.owner);
    }
    this.context.onShortCircuit(
      `short circuit on ${this.name}: ${high.owner} drives it high while ${low.owner} holds it low. ` +
        "Make the pin an input, or move one of them to another pin.",
      this.setAt,
    );
  }

  private become(level: Level, floating: boolean): void {
    const changed = level !== this.level;
    if (!changed && floating === this.floating) return;
    this.level = level;
    this.floating = floating;
    this.context.records.write(Kind.Pin, this.number, level, floating ? 1 : 0);
    if (!changed) return;
    this.edges++;
    for (const listener of this.levelListeners) listener(level);
  }

  /** The noise depends on the time alone, so every firmware meets the same. */
  private drift(): Level {
    if (!this.sensed) return 0;
    const clock = this.context.clock;
    const { min, max } = NOISE_GAP_MS;
    while (this.noiseUntil <= clock.now) {
      this.noiseLevel = this.noiseLevel ? 0 : 1;
      this.noiseUntil += Math.max(1, clock.cycles(min + (max - min) * this.noise.next()));
    }
    clock.schedule(this.noiseEdge, this.noiseUntil);
    return this.noiseLevel;
  }
}

/** Where the chip and the devices meet. */
export class Pins {
  readonly wires: readonly Wire[];
  readonly rx: UartReceiver;
  private readonly sources = new Map<string, { volts(): number; isSteady(): boolean }>();

  constructor(context: PinContext) {
    this.rx = new UartReceiver(context.clock);
    this.wires = ALL_PINS.map((name, number) => new Wire(number, name, context));
  }

  /** For a name that has been checked. The wire is watched from then on. */
  wire(name: string): Wire {
    const wire = this.unwatchedWire(name);
    wire.watched = true;
    return wire;
  }

  /** For a part that can do without PWM's edges. */
  unwatchedWire(name: string): Wire {
    return this.wires[ALL_PINS.indexOf(name)] as Wire;
  }

  /** As `onDrivenHigh`, for a part that only turns on and off. It may not be told of PWM's edges. */
  addLoad(name: string, listener: (high: boolean) => void): void {
    this.unwatchedWire(name).onDrivenHigh(listener);
  }

  /**
   * Puts a voltage on an analog pin. `isSteady` says whether it will stay as it is until an alarm
   * fires. Only then can a loop that reads it be skipped.
   */
  supply(name: string, volts: () => number, isSteady = (): boolean => false): void {
    this.sources.set(name, { volts, isSteady });
  }

  isSteady(name: string): boolean {
    return this.sources.get(name)?.isSteady() ?? !this.unwatchedWire(name).floating;
  }

  isSupplied(name: string): boolean {
    return this.sources.has(name);
  }

  /** Undefined if nothing supplies, drives or pulls that analog pin. */
  volts(name: string): number | undefined {
    const source = this.sources.get(name);
    if (source) return source.volts();
    const { floating, level } = this.unwatchedWire(name);
    return floating ? undefined : level * SUPPLY_VOLTS;
  }
}
