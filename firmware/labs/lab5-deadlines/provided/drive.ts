// A motor drive's three tasks. Each lights its LED from its start to its end, interruptions included.
import type { Hal, Pin } from "irqlab";

/** A pulse on one of these pins says that its task is due. */
export const DUE = { control: "D2", guard: "D3", report: "D4" } as const;

const LEDS = { control: "D9", guard: "D10", report: "D11", badData: "D12" } as const;
const WORK_MS = { control: 0.8, guard: 0.2, report: 3.9 };

/** A report may use a measurement that is this many control steps old. */
const OLDEST_STEPS = 5;
const speedAt = (step: number): number => 1000 + step;
const currentAt = (step: number): number => 2000 + step;

export class Drive {
  private step = 0;

  constructor(private readonly hal: Hal) {
    for (const pin of Object.values<Pin>(LEDS)) hal.gpio.mode(pin, "output");
    for (const pin of Object.values<Pin>(DUE)) hal.gpio.interruptOn(pin, "rising");
  }

  /** Measures the speed and the current, and corrects the motor's voltage. */
  control(): void {
    this.step++;
    this.work("control");
  }

  /** Cuts the power if the motor is too hot. */
  guard(): void {
    this.work("guard");
  }

  /** As the last `control` measured it. */
  speed(): number {
    return speedAt(this.step);
  }

  /** As the last `control` measured it. */
  current(): number {
    return currentAt(this.step);
  }

  /** Works out the power and sends it. Lights `badData` unless both figures are of one recent step. */
  report(speed: number, current: number): void {
    const step = speed - speedAt(0);
    const isGood = current === currentAt(step) && this.step - step <= OLDEST_STEPS;
    this.hal.gpio.write(LEDS.badData, isGood ? 0 : 1);
    this.work("report");
  }

  private work(task: keyof typeof WORK_MS): void {
    this.hal.gpio.write(LEDS[task], 1);
    this.hal.busy(WORK_MS[task]);
    this.hal.gpio.write(LEDS[task], 0);
  }
}
