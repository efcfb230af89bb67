import type { Hal } from "../hal/hal.js";
import type { Alarms } from "./alarms.js";

/**
 * A screen that shows a frame at each vsync. The loop prepares a frame whenever it is between
 * handlers, so one is missed only if a handler held the loop from one vsync to the next.
 */
export class Display {
  readonly #hal: Hal;
  readonly #alarms: Alarms;
  readonly #hz: number;
  #startedAt = 0;
  #preparedAt = 0;

  constructor(hal: Hal, alarms: Alarms, hz: number) {
    this.#hal = hal;
    this.#alarms = alarms;
    this.#hz = hz;
  }

  start(): void {
    this.#startedAt = this.#hal.trace.now();
    this.#awaitVsync(1);
  }

  prepareFrame(): void {
    this.#preparedAt = this.#hal.trace.now();
  }

  #awaitVsync(frame: number): void {
    const { trace } = this.#hal;
    // A handler that starts on the heels of a vsync has left no time to prepare anything.
    const opensAt = trace.now() + trace.instantMs;
    this.#alarms.set({
      // Counted from the start, because 16.67 ms added up again and again would drift.
      dueAt: this.#startedAt + (frame * 1000) / this.#hz,
      ring: () => {
        trace.frame(this.#preparedAt > opensAt ? "drawn" : "missed");
        this.#awaitVsync(frame + 1);
      },
    });
  }
}
