import type { DeviceReport } from "../report.js";
import type { Context } from "./context.js";
import type { DeviceValue } from "./device-value.js";
import { Distribution } from "./distribution.js";

/** One device's state, and the lengths of the stretches between its edges. */
export class DeviceStats {
  active = false;
  text: string | undefined = undefined;
  readonly values = new Map<string, DeviceValue>();
  /** The checks that name it. Each is brought up to the present before the device changes. */
  readonly watchers: { advance(to: number): void }[] = [];
  /** Set while it follows a pin on which PWM runs. */
  pwm: { lazy: boolean } | undefined = undefined;
  private changedAt = 0;
  private activations = 0;
  private activeBefore = 0;
  /** As of the last change that lasted. A state that lasts no time makes no edge. */
  private settled = false;
  private roseAt = -1;
  private fellAt = -1;
  private readonly on = new Distribution();
  private readonly off = new Distribution();
  private readonly period = new Distribution();
  /** The active part of all whole periods. */
  private onInPeriods = 0;
  /** The last whole period, and its active part. */
  private lastPeriod = Number.POSITIVE_INFINITY;
  private lastOn = 0;

  constructor(readonly name: string) {}

  willChange(at: number): void {
    for (const watcher of this.watchers) watcher.advance(at);
  }

  setActive(at: number, active: boolean): void {
    this.willChange(at);
    this.settle(at);
    if (active) this.activations++;
    else if (this.active) this.activeBefore += at - this.changedAt;
    this.active = active;
    this.changedAt = at;
  }

  /** It has just gone inactive in the second of two equal periods. That many more follow. */
  repeatPeriod(high: number, period: number, times: number): void {
    this.on.repeat([high], times);
    this.off.repeat([period - high], times);
    this.period.repeat([period], times);
    this.activations += times;
    this.activeBefore += times * high;
    this.onInPeriods += times * high;
    this.changedAt += times * period;
    this.roseAt += times * period;
    this.fellAt += times * period;
  }

  /** Its duty while it pulses with a period of at most `longest`. Otherwise 1 if it is active, and else 0. */
  dutyAt(now: number, longest: number): number {
    this.settle(now);
    const { lastPeriod } = this;
    const pulses = lastPeriod <= longest && now - this.roseAt <= 2 * lastPeriod;
    return pulses ? this.lastOn / lastPeriod : Number(this.active);
  }

  report(now: number, { ms, summary }: Context): Omit<DeviceReport, "ignored"> {
    this.settle(now);
    const { active, activations, period, text } = this;
    const values = [...this.values].map(([name, value]) => [name, value.report(now)]);
    return {
      active,
      activations,
      activeMs: ms(this.activeBefore + (active ? now - this.changedAt : 0)),
      onMs: summary(this.on),
      offMs: summary(this.off),
      periodMs: summary(period),
      duty: period.count > 0 ? this.onInPeriods / period.total : null,
      ...(values.length > 0 && { values: Object.fromEntries(values) }),
      ...(text !== undefined && { text }),
    };
  }

  /** Counts the last change as an edge, once time has moved past it. */
  private settle(now: number): void {
    const { changedAt: at, roseAt, fellAt } = this;
    if (now <= at || this.active === this.settled) return;
    this.settled = this.active;
    if (!this.active) {
      this.on.add(at - roseAt, roseAt, -1);
      this.fellAt = at;
      return;
    }
    if (roseAt >= 0) {
      this.off.add(at - fellAt, fellAt, -1);
      this.period.add(at - roseAt, roseAt, -1);
      this.lastPeriod = at - roseAt;
      this.lastOn = fellAt - roseAt;
      this.onInPeriods += this.lastOn;
    }
    this.roseAt = at;
  }
}
