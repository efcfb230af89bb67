// The line between what runs beside firmware and what only counts. A board may be in the sandbox
// while the rest of the engine is outside it, so nothing but plain data crosses this line.
import type { DeviceView } from "../../../devices/device.js";
import type { Level, PinMode } from "../../../hal/hal.js";
import type { Batch } from "../../../hal/mcu/batch.js";
import type { Limit } from "../../../hal/mcu/halt.js";
import type { Eager } from "../../../hal/mcu/records.js";
import type { ExerciseReport } from "../exercise/log.js";
import type { ModelFailure } from "../models/failure.js";
import type { ModelView } from "../models/protocol.js";
import type { Program } from "../program.js";
import type { Input, Scenario, Step } from "../scenario.js";

/** All that a run depends on. */
export interface Job {
  scenario: Scenario;
  program: Program;
}

/** Each call may use the whole of the board, and comes after all earlier records have been read. */
export interface BoardListener {
  /** The board's `batch` holds that many records, until this call returns. */
  read(count: number): void;
  /** Called at time 0, and then at whatever time in ms it returns. */
  poll(): number;
  /** Firmware is at one of the points that `watch` has asked for. */
  reached(point: number, isCall: boolean): void;
}

/** A preemption point is a statement, or a HAL call or library operation as it is paid for. */
export type Watched = "nothing" | "statements" | "preemption points";

export interface BoardState {
  /** The meter point that firmware is at. */
  point: number;
  /** Those that the chip or a device uses. */
  pins: Record<string, { level: Level; floating: boolean; mode: PinMode }>;
  /** By device, for those that have a picture of their own. */
  displays: Record<string, DeviceView>;
  /** By the name of each custom device. */
  models: Record<string, ModelView>;
}

/** What is known of a run and is in no record. */
export interface BoardNotes {
  /** As `Report` has it. */
  selfReported: string[];
  /** The time of the waiting loops' turns that were skipped. */
  skippedCycles: number;
  /** The stall steps whose target has never run since. */
  unmetStalls: { index: number; target: string }[];
  exercise?: ExerciseReport;
}

/** The methods of a board whose arguments and results are JSON. */
export interface BoardControls {
  /** Runs to the scenario's duration, or until `stop`. Gives the limit or the model that ended it, if one did. */
  run(): Limit | ModelFailure | null;
  /** Has the records read that wait, such as those that devices write as they are made. */
  flush(): void;
  /** Moves the next poll. */
  pollAt(atMs: number): void;
  /** Also polls this often, except while a waiting loop is skipped. 0 ends that. */
  pollWhileRunning(everyMs: number): void;
  setEager(eager: Eager): void;
  watch(watched: Watched): void;
  /** Adds a live input as a step one cycle from now, and returns that step. */
  addInput(input: Input): Step;
  state(): BoardState;
  notes(): BoardNotes;
}

/** A chip with its firmware, its devices and a timeline. Use it for one run. */
export interface Board extends BoardControls {
  /** In cycles. */
  readonly now: number;
  /** It is filled again for each `read`. */
  readonly batch: Batch;
  /** The names that records refer to. The list grows in place. */
  readonly names: readonly string[];
  /** Ends the run, by throwing. For use inside a call to the listener. */
  stop(): never;
}

export type OpenBoard = (job: Job, listener: BoardListener) => Board;
