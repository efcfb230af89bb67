import type { Hal, TimerLine } from "../../hal/hal.js";
import { DueList } from "../events/due-list.js";

export interface Alarm {
  /** On the clock of `hal.trace.now()`. It must not change while the alarm is set. */
  readonly dueAt: number;
  /** Runs in the timer's ISR. */
  fire(): void;
}

/** The most urgent, so that no other ISR can set an alarm while this one is firing them. */
const PRIORITY = 8;

/**
 * Any number of alarms on one hardware timer, which is always set for the soonest. With no tick
 * to count, an alarm fires at its very time and the CPU sleeps undisturbed until then.
 */
export class Alarms {
  readonly #hal: Hal;
  readonly #timer: TimerLine;
  readonly #dueList = new DueList<Alarm>();
  #armedFor = 0;
  #firing = false;

  constructor(hal: Hal, timer: TimerLine = "timer3") {
    this.#hal = hal;
    this.#timer = timer;
    hal.irq.attach(timer, () => this.#ringDue(), { priority: PRIORITY });
  }

  /** Interrupts can run before this returns, the alarm's own included. */
  set(alarm: Alarm): void {
    this.#dueList.add(alarm);
    if (this.#dueList.first === alarm) this.#arm();
  }

  cancel(alarm: Alarm): void {
    const wasFirst = this.#dueList.first === alarm;
    this.#dueList.remove(alarm);
    if (wasFirst) this.#arm();
  }

  #ringDue(): void {
    // The timer counts whole cycles, so it may expire a fraction of one before `armedFor`.
    const now = Math.max(this.#hal.trace.now(), this.#armedFor);
    this.#firing = true;
    for (let alarm = this.#dueList.takeDue(now); alarm; alarm = this.#dueList.takeDue(now)) {
      this.#hal.trace.charge(1);
      alarm.fire();
    }
    this.#firing = false;
    this.#arm();
  }

  #arm(): void {
    if (this.#firing) return;
    const { irq, timer, trace } = this.#hal;
    irq.critical(() => {
      timer.stop(this.#timer);
      // A request left over from the last setting would fire the next alarm early.
      irq.clear(this.#timer);
      const next = this.#dueList.first;
      if (!next) return;
      this.#armedFor = next.dueAt;
      timer.once(this.#timer, Math.max(0, next.dueAt - trace.now()));
    });
  }
}
