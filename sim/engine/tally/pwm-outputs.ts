import { isLoad } from "../../../devices/load.js";
import type { Level } from "../../../hal/hal.js";
import { PINS } from "../../../hal/mcu/names.js";
import type { Fact } from "../facts.js";
import type { Scenario } from "../scenario.js";
import type { Context } from "./context.js";
import type { DeviceStats } from "./device-stats.js";

/** The stats need to see this many periods before the rest can be counted as more of the same. */
const FIRST_PERIODS = 2;

/** A pin on which PWM runs. Times are in cycles. */
interface Output {
  pin: string;
  /** The devices that are active while it is high. */
  loads: DeviceStats[];
  high: number;
  period: number;
  /** Whether its edges are in no record. The rest is kept only while they are not. */
  lazy: boolean;
  level: Level;
  nextEdge: number;
}

/**
 * The pins on which PWM runs. The chip makes no edges where only LEDs and their like are wired, so
 * this works them out when asked, to the same stats and facts. Its time does not grow with their number.
 */
export class PwmOutputs {
  /** By pin number. */
  private readonly outputs: (Output | undefined)[] = PINS.map(() => undefined);

  constructor(
    private readonly context: Context,
    private readonly devices: Scenario["devices"],
    private readonly deviceNamed: (name: string) => DeviceStats,
  ) {}

  /** Undefined unless PWM runs on that pin. */
  on(pin: number): { lazy: boolean } | undefined {
    return this.outputs[pin];
  }

  /** By the name of each pin on which it runs. */
  settings(): Record<string, { duty: number; hz: number }> {
    const cyclesPerSecond = 1000 * this.context.cyclesPerMs;
    return Object.fromEntries(
      this.outputs
        .flatMap((output) => output ?? [])
        .map(({ pin, high, period }) => [
          pin,
          { duty: high / period, hz: cyclesPerSecond / period },
        ]),
    );
  }

  isSetTo(pin: number, high: number, period: number): boolean {
    const output = this.outputs[pin];
    return output?.high === high && output.period === period;
  }

  /** A `period` of 0 stops it. A lazy one begins a period now. */
  set(at: number, number: number, high: number, period: number, lazy: boolean): void {
    const pin = PINS[number];
    if (pin === undefined) return;
    const before = this.outputs[number];
    if (before) this.advance(before, at);
    const loads = before?.loads ?? this.loadsOn(pin);
    const first = high > 0 ? 1 : 0;
    const nextEdge = lazy && high > 0 && high < period ? at + high : Infinity;
    const output = { pin, loads, high, period, lazy, level: before?.level ?? first, nextEdge };
    const changes = !this.isSetTo(number, high, period);
    this.outputs[number] = period > 0 ? output : undefined;
    for (const load of loads) load.pwm = this.outputs[number];
    if (changes) {
      const { observer, ms, cyclesPerMs } = this.context;
      const [duty, hz] = period > 0 ? [high / period, (1000 * cyclesPerMs) / period] : [0, 0];
      observer?.({
        kind: "pwm",
        atMs: ms(at),
        pin,
        duty,
        hz,
        loads: loads.map(({ name }) => name),
      });
    }
    if (lazy && output.level !== first) this.edge(output, at);
  }

  /** Counts and tells the edges before `now`. It changes no later result. */
  catchUp(now: number): void {
    for (const output of this.outputs) if (output) this.advance(output, now);
  }

  private loadsOn(pin: string): DeviceStats[] {
    return Object.entries(this.devices)
      .filter(([, config]) => config.pin === pin && isLoad(config))
      .map(([name]) => this.deviceNamed(name));
  }

  private advance(output: Output, now: number): void {
    const { high, period } = output;
    let seen = 0;
    while (output.nextEdge < now) {
      const at = output.nextEdge;
      // The last edge is always told by itself, so that whoever drops the repeat knows the level.
      const periods = Math.floor((now - 1 - at) / period);
      if (output.level === 0 && seen++ === FIRST_PERIODS && periods > 0) this.skip(output, periods);
      else {
        this.edge(output, at);
        output.nextEdge += output.level ? high : period - high;
      }
    }
  }

  private edge(output: Output, at: number): void {
    output.level = output.level ? 0 : 1;
    for (const load of output.loads) load.setActive(at, output.level === 1);
    const { observer } = this.context;
    if (observer) for (const fact of this.factsOf(output, at, output.level)) observer(fact);
  }

  /** Counts that many whole periods, from the rising edge that is next. */
  private skip(output: Output, turns: number): void {
    const { high, period, nextEdge: at } = output;
    const { observer, ms, cyclesPerMs } = this.context;
    for (const load of output.loads) load.repeatPeriod(high, period, turns);
    output.nextEdge += turns * period;
    observer?.({
      kind: "repeat",
      atMs: ms(output.nextEdge - period + high),
      facts: [...this.factsOf(output, at, 1), ...this.factsOf(output, at + high, 0)],
      turns,
      period,
      cyclesPerMs,
    });
  }

  private factsOf({ pin, loads }: Output, at: number, level: Level): Fact[] {
    const atMs = this.context.ms(at);
    const active = level === 1;
    return [
      { kind: "pin", atMs, pin, level, floating: false },
      ...loads.map(({ name }): Fact => ({ kind: "device", atMs, device: name, active, pwm: true })),
    ];
  }
}
