import type { Supervisor } from "../../hal/mcu/cpu-meter.js";
import type { OpenBoard } from "./board/board.js";
import type { CallModel } from "./models/protocol.js";

/**
 * The engine's only way out of its realm. Nothing but numbers and strings crosses it. What the
 * messages mean is between a job and its driver.
 */
export interface Port extends Supervisor {
  /** Gives the driver a turn, during which it may block. Returns what it has to say, or "". */
  poll(atMs: number): string;
  send(json: string): void;
  model: CallModel;
}

/** What a job is given: its driver, and a place to run firmware. */
export interface JobPort extends Pick<Port, "poll" | "send"> {
  openBoard: OpenBoard;
}

/** Runs a job to its end, and returns JSON. */
export type Engine = (jobJson: string, port: Port) => string;
