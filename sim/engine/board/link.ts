// What crosses between a board in the sandbox and the rest of the engine.
import type { BoardControls } from "./board.js";

/** What a call out of the sandbox returns to end the run. */
export const STOP = -1;

/** The calls out of the sandbox. `now` is the board's time in cycles. */
export interface Uplink {
  beat(point: number): void;
  /** `wordingJson` is a `Wording`, or "" if both of its lists are empty. */
  read(now: number, count: number, wordingJson: string, batch: ArrayBuffer): number;
  /** Returns the time of the next poll in ms. */
  poll(now: number): number;
  reached(now: number, point: number, isCall: number): number;
  /** A `CallModel`, which leads to the models' own sandbox. */
  model(callJson: string): string;
}

/** The texts of a batch, and the names that are new since the last one. */
export type Wording = [texts: readonly string[], names: readonly string[]];

/** The calls into the sandbox. */
export interface Downlink {
  /** Replaces the board with one for that `Job`. */
  open(jobJson: string): void;
  /** Takes the arguments as a JSON array, and returns `[now, result]` as JSON. */
  control(name: keyof BoardControls, argumentsJson: string): string;
  /** A `CallModel`. A sandbox that is used for this opens no board, and its only call out is `beat`. */
  model(callJson: string): string;
}
