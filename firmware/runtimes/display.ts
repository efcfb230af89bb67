import type { Hal, QueueTrace } from "../../hal/hal.js";
import type { Alarms } from "./alarms.js";

/** Just after the loop starts, so that input in that instant goes first, as at any other vsync. */
const FIRST_REQUEST_MS = 0.001;

/**
 * The screen of an app that is always animating. As on Android, each vsync asks the loop for a
 * frame, and that request is a barrier in the queue: the messages that are already due run before
 * it, and later ones after it. A vsync shows a frame only if one was finished since the last.
 */
export class Display {
  readonly #hal: Hal;
  readonly #alarms: Alarms;
  readonly #hz: number;
  readonly #drawMs: number;
  /** Where drawing takes time, the trace shows a request as an event, with its wait. */
  readonly #requests: QueueTrace | undefined;
  #startedAt = 0;
  /** The barrier's time, from the request for a frame until its drawing starts. */
  #barrierAt: number | undefined;
  #frameIsReady = false;

  constructor(hal: Hal, alarms: Alarms, hz: number, drawMs: number) {
    this.#hal = hal;
    this.#alarms = alarms;
    this.#hz = hz;
    this.#drawMs = drawMs;
    this.#requests = drawMs > 0 ? hal.trace.queue("frames", 1) : undefined;
  }

  get wantsFrame(): boolean {
    return this.#barrierAt !== undefined;
  }

  start(): void {
    this.#startedAt = this.#hal.trace.now();
    this.#awaitVsync(0);
  }

  /** Whether it is the frame's turn, given the first message that is due. */
  drawsBefore(message: { readonly dueAt: number } | undefined): boolean {
    if (this.#barrierAt === undefined) return false;
    return message === undefined || message.dueAt > this.#barrierAt;
  }

  draw(): void {
    this.#barrierAt = undefined;
    if (this.#requests) {
      this.#requests.taken(0);
      this.#hal.trace.handle("doFrame", this.#doFrame);
    }
    this.#frameIsReady = true;
  }

  readonly #doFrame = (): void => this.#hal.busy(this.#drawMs);

  #awaitVsync(vsync: number): void {
    const { trace } = this.#hal;
    this.#alarms.set({
      // Counted from the start, because 16.67 ms added up again and again would drift.
      dueAt: this.#startedAt + (vsync === 0 ? FIRST_REQUEST_MS : (vsync * 1000) / this.#hz),
      fire: () => {
        if (vsync > 0) trace.frame(this.#frameIsReady ? "drawn" : "missed");
        this.#frameIsReady = false;
        // A request that still waits keeps its place.
        if (this.#barrierAt === undefined) {
          this.#barrierAt = trace.now();
          this.#requests?.posted(0, "doFrame");
        }
        this.#awaitVsync(vsync + 1);
      },
    });
  }
}
