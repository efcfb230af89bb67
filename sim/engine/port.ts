import type { Supervisor } from "../../hal/mcu/cpu-meter.js";

/**
 * The engine's only way out of its realm. Nothing but numbers and strings crosses it, so the realm
 * can as well be a sandbox. What the messages mean is between a job and its driver.
 */
export interface Port extends Supervisor {
  /** Gives the driver a turn, during which it may block. Returns what it has to say, or "". */
  poll(atMs: number): string;
  send(json: string): void;
}

/** What the engine's bundle evaluates to. It runs a job to its end, and returns JSON. */
export type Engine = (jobJson: string, port: Port) => string;
