import type { Alarm, Clock } from "../hal/mcu/clock.js";

export const SEGMENTS = ["a", "b", "c", "d", "e", "f", "g", "dp"] as const;
/** How long an eye keeps what it has seen. */
export const EXPOSURE_MS = 20;
/** It is looked at this many times in that time. */
const SLICES = 10;
/** A digit that is this many times dimmer than the brightest is not seen. */
const CONTRAST = 16;

/** For how long each segment of each digit has been lit of late. Times are in cycles. */
export class Exposure {
  /** By digit and then by segment: in the slice under way, in each earlier one, and in all those. */
  private current: number[];
  private readonly slices: number[][];
  private readonly totals: number[];
  /** By digit, the segments that it last had while it was on. */
  private readonly latest: number[];
  private digitsOn = 0;
  private segmentsOn = 0;
  private countedTo = 0;
  /** How many more slices can differ from the one before. */
  private unsettled = 0;
  private readonly slice: Alarm;

  /** `onSlice` is called each time that the result may have changed. */
  constructor(
    private readonly clock: Clock,
    digits: number,
    private readonly onSlice: () => void,
  ) {
    const zeros = (): number[] => new Array<number>(digits * SEGMENTS.length).fill(0);
    this.current = zeros();
    this.slices = Array.from({ length: SLICES }, zeros);
    this.totals = zeros();
    this.latest = new Array<number>(digits).fill(0);
    this.slice = clock.alarm(() => this.endSlice());
    this.slice.period = Math.max(1, clock.cycles(EXPOSURE_MS / SLICES));
  }

  /** Each is a set of bits. */
  light(digits: number, segments: number): void {
    const { clock, slice } = this;
    if (this.unsettled > 0) this.count();
    else {
      this.countedTo = clock.now;
      clock.schedule(slice, clock.now + slice.period);
    }
    this.unsettled = SLICES + 1;
    this.digitsOn = digits;
    this.segmentsOn = segments;
  }

  /**
   * By digit, the segments that are seen, as bits. Those lit for less than half as long as the
   * digit's brightest are not, so a digit that changes goes straight from one shape to the next.
   */
  seen(): number[] {
    const { totals } = this;
    const brightest = Math.max(...totals);
    return this.latest.map((latest, digit) => {
      const times = this.timesOf(digit);
      const most = Math.max(...times);
      if (most === 0 || most * CONTRAST < brightest) return 0;
      return times.reduce((lit, time, segment) => {
        const bit = 1 << segment;
        return 2 * time > most || (2 * time === most && latest & bit) ? lit | bit : lit;
      }, 0);
    });
  }

  /** By digit, the share of the time for which its brightest segment was lit. */
  brightness(): number[] {
    const whole = SLICES * this.slice.period;
    return this.latest.map((_, digit) => Math.max(...this.timesOf(digit)) / whole);
  }

  private timesOf(digit: number): number[] {
    return this.totals.slice(digit * SEGMENTS.length, (digit + 1) * SEGMENTS.length);
  }

  private count(): void {
    const { current, latest, digitsOn, segmentsOn } = this;
    const cycles = this.clock.now - this.countedTo;
    this.countedTo += cycles;
    for (let digit = 0; cycles > 0 && digit < latest.length; digit++) {
      if (!(digitsOn & (1 << digit))) continue;
      latest[digit] = segmentsOn;
      for (let segment = 0; segment < SEGMENTS.length; segment++) {
        const index = digit * SEGMENTS.length + segment;
        if (segmentsOn & (1 << segment)) current[index] = (current[index] as number) + cycles;
      }
    }
  }

  private endSlice(): void {
    const { current, slices, totals } = this;
    this.count();
    const oldest = slices.shift() as number[];
    for (let index = 0; index < totals.length; index++) {
      const gained = (current[index] as number) - (oldest[index] as number);
      totals[index] = (totals[index] as number) + gained;
    }
    slices.push(current);
    this.current = oldest.fill(0);
    if (--this.unsettled === 0) this.clock.cancel(this.slice);
    this.onSlice();
  }
}
