import type { Hal } from "../../hal/hal.js";
import { checkOptions, wholeNumber } from "../arguments.js";

export interface BufferedSerialOptions {
  /** How many characters can wait. Default 64. */
  capacity?: number;
  /** That of the `uart` line, whose ISR it takes over. Default 1. */
  priority?: number;
}

/** How often `print` and `flush` look at the buffer while they wait. */
const POLL_MS = 0.01;

/**
 * Serial output that does not wait for the wire: `print` fills a ring buffer, and the `uart` ISR
 * empties it, a character at a time. Only that ISR makes room, so a `print` that finds the buffer
 * full waits for ever if the ISR cannot run.
 */
export class BufferedSerial {
  readonly #hal: Hal;
  readonly #buffer: Uint32Array;
  #head = 0;
  #count = 0;
  /** Whether the ISR is due to run again, as it is after each character that it sends. */
  #sending = false;

  constructor(hal: Hal, options: BufferedSerialOptions = {}) {
    checkOptions(hal, "BufferedSerial", options, {
      capacity: wholeNumber(1, 1_000_000),
      priority: wholeNumber(1, 8),
    });
    const { capacity = 64, priority = 1 } = options;
    this.#hal = hal;
    this.#buffer = new Uint32Array(capacity);
    hal.uart.interruptOn("sent");
    hal.irq.attach("uart", () => this.#sendNext(), { priority });
  }

  /** How many characters wait in the buffer. */
  get depth(): number {
    return this.#count;
  }

  /** Returns once the last character is in the buffer. Each costs one statement. */
  print(text: unknown): void {
    const buffer = this.#buffer;
    for (const character of String(text)) {
      this.#hal.trace.charge(1);
      while (this.#count === buffer.length) this.#hal.delay(POLL_MS);
      buffer[(this.#head + this.#count++) % buffer.length] = character.codePointAt(0) ?? 0;
      this.#hal.trace.unsent(this.#count);
      if (this.#sending) continue;
      this.#sending = true;
      this.#hal.irq.pend("uart");
    }
  }

  /** Returns once the last character has left. */
  flush(): void {
    while (this.#sending) this.#hal.delay(POLL_MS);
  }

  #sendNext(): void {
    if (this.#count === 0) this.#sending = false;
    else if (this.#hal.uart.send(this.#buffer[this.#head] as number)) {
      this.#head = (this.#head + 1) % this.#buffer.length;
      this.#count--;
      this.#hal.trace.unsent(this.#count);
    }
  }
}
