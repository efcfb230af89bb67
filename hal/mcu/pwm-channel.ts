import type { Level } from "../hal.js";
import type { Alarm, Clock } from "./clock.js";
import type { Driver, Wire } from "./pins.js";
import { Kind, type Records } from "./records.js";

/** In cycles. Each period starts high, unless `high` is 0. */
export interface Waveform {
  high: number;
  period: number;
}

/**
 * The timer channel of one pin. While something watches the wire, each edge is an alarm. While
 * nothing does, it is lazy: it makes no edge, and the tally works them all out from its `Pwm` records.
 */
export class PwmChannel {
  running = false;
  private lazy = false;
  private waveform: Waveform = { high: 0, period: 1 };
  /** What the next period will be, if that differs. */
  private preloaded: Waveform | undefined = undefined;
  /** When the first period of `waveform` began. */
  private since = 0;
  /** The level at which it leaves the wire while it is lazy. */
  private wireLevel: Level = 0;
  /** The `lazyHighCycles` of the waveforms before this one. */
  private lazyHighBefore = 0;
  private readonly alarm: Alarm;

  constructor(
    private readonly clock: Clock,
    private readonly records: Records,
    private readonly wire: Wire,
    private readonly driver: Driver,
  ) {
    this.alarm = clock.alarm(() => this.expire());
  }

  /** The level that it drives, which a lazy channel has not put on the wire. */
  get lazyLevel(): Level | undefined {
    return this.lazy ? this.levelAt(Math.max(this.since, this.clock.now - 1)) : undefined;
  }

  /** For how many more cycles it has been high, in all, than the wire shows. It may be negative. */
  get lazyHighCycles(): number {
    if (!this.lazy) return this.lazyHighBefore;
    const { high, period } = this.waveform;
    const cycles = this.clock.now - this.since;
    const wasHigh = Math.floor(cycles / period) * high + Math.min(cycles % period, high);
    return this.lazyHighBefore + wasHigh - this.wireLevel * cycles;
  }

  /** The pin must be driven at the first period's level already. */
  start(waveform: Waveform): void {
    this.running = true;
    this.lazy = !this.wire.watched;
    this.wireLevel = waveform.high > 0 ? 1 : 0;
    this.load(waveform);
    this.schedule();
  }

  /** Sets the waveform from the next period on. Returns whether that is a change. */
  preload(waveform: Waveform): boolean {
    if (isSame(waveform, this.preloaded ?? this.waveform)) return false;
    this.preloaded = isSame(waveform, this.waveform) ? undefined : waveform;
    this.schedule();
    return true;
  }

  /** From now on, each edge is made on the wire. */
  makeEdges(): void {
    if (!this.lazy) return;
    // The tally has worked out the edges before now, and ignores what this first `drive` records.
    this.driver.drive(this.lazyLevel);
    this.lazyHighBefore = this.lazyHighCycles;
    this.lazy = false;
    this.record();
    this.driver.drive(this.levelAt(this.clock.now));
    this.schedule();
  }

  /** Leaves the wire at its present level. */
  stop(): void {
    if (!this.running) return;
    this.makeEdges();
    this.running = false;
    this.preloaded = undefined;
    this.clock.cancel(this.alarm);
    this.records.writeValue(Kind.Pwm, this.wire.number, 0, 0, 0);
  }

  private load(waveform: Waveform): void {
    this.waveform = waveform;
    this.preloaded = undefined;
    this.since = this.clock.now;
    this.record();
  }

  private record(): void {
    const { high, period } = this.waveform;
    this.records.writeValue(Kind.Pwm, this.wire.number, high, period, this.lazy ? 1 : 0);
  }

  private expire(): void {
    const { now } = this.clock;
    if (this.preloaded && this.phaseAt(now) === 0) {
      this.lazyHighBefore = this.lazyHighCycles;
      this.load(this.preloaded);
    }
    if (!this.lazy) this.driver.drive(this.levelAt(now));
    this.schedule();
  }

  private schedule(): void {
    const { clock, alarm } = this;
    const { high, period } = this.waveform;
    const phase = this.phaseAt(clock.now);
    const makesEdges = !this.lazy && high > 0 && high < period;
    if (makesEdges && phase < high) clock.schedule(alarm, clock.now - phase + high);
    else if (makesEdges || this.preloaded) clock.schedule(alarm, clock.now - phase + period);
    else clock.cancel(alarm);
  }

  private phaseAt(cycle: number): number {
    return (cycle - this.since) % this.waveform.period;
  }

  private levelAt(cycle: number): Level {
    return this.phaseAt(cycle) < this.waveform.high ? 1 : 0;
  }
}

const isSame = (a: Waveform, b: Waveform): boolean => a.high === b.high && a.period === b.period;
