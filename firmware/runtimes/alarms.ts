import type { Hal, TimerLine } from "../../hal/hal.js";
import { Agenda } from "../events/agenda.js";

export interface Alarm {
  /** On the clock of `hal.trace.now()`. It must not change while the alarm is set. */
  readonly dueAt: number;
  /** Runs in the timer's ISR. */
  ring(): void;
}

/** The most urgent, so that no other ISR can set an alarm while this one is ringing them. */
const PRIORITY = 8;

/**
 * Any number of alarms on one hardware timer, which is always set for the soonest. With no tick
 * to count, an alarm rings at its very time and the CPU sleeps undisturbed until then.
 */
export class Alarms {
  readonly #hal: Hal;
  readonly #timer: TimerLine;
  readonly #agenda = new Agenda<Alarm>();
  #armedFor = 0;
  #ringing = false;

  constructor(hal: Hal, timer: TimerLine = "timer3") {
    this.#hal = hal;
    this.#timer = timer;
    hal.irq.attach(timer, () => this.#ringDue(), { priority: PRIORITY });
  }

  /** Interrupts can run before this returns, the alarm's own included. */
  set(alarm: Alarm): void {
    this.#agenda.add(alarm);
    if (this.#agenda.first === alarm) this.#arm();
  }

  cancel(alarm: Alarm): void {
    const wasFirst = this.#agenda.first === alarm;
    this.#agenda.remove(alarm);
    if (wasFirst) this.#arm();
  }

  #ringDue(): void {
    // The timer counts whole cycles, so it may expire a fraction of one before `armedFor`.
    const now = Math.max(this.#hal.trace.now(), this.#armedFor);
    this.#ringing = true;
    for (let alarm = this.#agenda.takeDue(now); alarm; alarm = this.#agenda.takeDue(now)) {
      this.#hal.trace.charge(1);
      alarm.ring();
    }
    this.#ringing = false;
    this.#arm();
  }

  #arm(): void {
    if (this.#ringing) return;
    const { irq, timer, trace } = this.#hal;
    irq.critical(() => {
      timer.stop(this.#timer);
      // A request left over from the last setting would ring the next alarm early.
      irq.clear(this.#timer);
      const next = this.#agenda.first;
      if (!next) return;
      this.#armedFor = next.dueAt;
      timer.once(this.#timer, Math.max(0, next.dueAt - trace.now()));
    });
  }
}
