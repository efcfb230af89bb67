// Firmware's count of an encoder's steps cannot be seen, but the numbers that it prints, marks or
// displays can. This follows them beside each encoder's position, for the finding `encoder-bounce`.
import type { Scenario } from "../../scenario.js";
import type { Context } from "../context.js";
import { CountSeries, type Detent } from "./count-series.js";

/** How long firmware may take to show its count once the knob has stopped. */
const SETTLE_MS = 30;
const MOST_SERIES = 32;
const LONGEST_LABEL = 24;
const LONGEST_LINE = 200;
const NUMBER_WITH_LABEL = /(\D*?)(-?\d+(?:\.\d+)?)/gy;

class Knob {
  private readonly series = new Map<string, CountSeries>();
  private detent: Detent = [0, 0];
  /** The position at the chip's last boot. */
  private origin = 0;
  private direction = 0;
  private hasTurned = false;
  /** Infinity while it turns. */
  private settlesAt = 0;
  private wasMiscounted = false;

  constructor(readonly name: string) {}

  setTurning(at: number, turning: boolean, settleCycles: number): void {
    this.wasMiscounted = this.isMiscounted(at);
    this.hasTurned ||= turning;
    this.settlesAt = turning ? Number.POSITIVE_INFINITY : at + settleCycles;
    this.detent = [this.detent[1], this.detent[1]];
  }

  /** The samples of the detent that has ended learn which way it went. */
  moveTo(position: number): void {
    const [from] = this.detent;
    if (position === from) return;
    if ((position - from) * this.direction < 0) {
      for (const each of this.series.values()) each.knobReversed(from);
    }
    this.direction = Math.sign(position - from);
    this.detent[1] = position;
    this.detent = [position, position];
  }

  see(key: string, value: number): void {
    const sample = { value, detent: this.detent };
    const known = this.series.get(key);
    if (known) known.see(sample, this.hasTurned);
    else if (this.series.size < MOST_SERIES) {
      this.series.set(key, new CountSeries(sample, this.hasTurned));
    }
  }

  /** While the knob turns, what is shown lags behind it, so the last judgement stands. */
  isMiscounted(now: number): boolean {
    if (now < this.settlesAt) return this.wasMiscounted;
    const counts = [...this.series.values()].filter(({ mayBeCount }) => mayBeCount);
    return counts.length > 0 && !counts.some((each) => each.follows(this.detent[1], this.origin));
  }

  reset(): void {
    this.series.clear();
    this.origin = this.detent[0];
    this.hasTurned = this.settlesAt === Number.POSITIVE_INFINITY;
  }
}

export class ShownCounts {
  /** By device number. */
  private readonly knobs = new Map<number, Knob>();
  private line = "";

  constructor(
    private readonly context: Context,
    { devices }: Scenario,
  ) {
    for (const [number, [name, { type }]] of Object.entries(devices).entries()) {
      if (type === "encoder") this.knobs.set(number, new Knob(name));
    }
  }

  deviceMoved(at: number, device: number, active: boolean): void {
    this.knobs.get(device)?.setTurning(at, active, this.context.cycles(SETTLE_MS));
  }

  valueShown(device: number, value: number): void {
    this.knobs.get(device)?.moveTo(value);
  }

  seeSerial(character: string): void {
    if (this.knobs.size === 0) return;
    this.line += character;
    if (character !== "\n" && this.line.length < LONGEST_LINE) return;
    this.see("serial", this.line);
    this.line = "";
  }

  /** `output` is a device's number, or the name of another output. */
  see(output: number | "serial" | "mark", text: string): void {
    for (const knob of this.knobs.values()) {
      for (const [, label = "", digits] of text
        .slice(0, LONGEST_LINE)
        .matchAll(NUMBER_WITH_LABEL)) {
        // A number that is aligned to the right has fewer spaces before it as it grows.
        const key = `${output} ${label.replace(/\s+/g, " ").slice(-LONGEST_LABEL)}`;
        knob.see(key, Number(digits));
      }
    }
  }

  /** Whether firmware has shown numbers since that encoder turned, and none of them follows it. */
  isMiscounted(name: string, now: number): boolean {
    return [...this.knobs.values()].some((knob) => knob.name === name && knob.isMiscounted(now));
  }

  reset(): void {
    this.line = "";
    for (const knob of this.knobs.values()) knob.reset();
  }
}
