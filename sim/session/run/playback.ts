import type { PauseOn, StepTarget } from "../../engine/live/views.js";

/** "a" is the scenario as it stands, and "b" the variant that runs beside it. */
export type Side = "a" | "b";

/** What side "b" has in place of side "a"'s. */
export interface Variant {
  params?: Record<string, unknown>;
  /** A file in the scenario's folder. */
  firmware?: string;
}

/** Simulated time over wall time, from 0.001 to 1,000, or as fast as possible. */
export type Speed = number | "max";

export interface Playback {
  /** "seeking" goes to a moment at full speed, as after a rewind. "stopped" has passed a limit. */
  status: "running" | "paused" | "seeking" | "stopped";
  /**
   * Why it is paused, or null if it is not. "start" waits for a prediction. "end" is that of a saved
   * run, or the scenario's `opening.until`.
   */
  pausedBy: "start" | "user" | "rewind" | "end" | "reset" | "drop" | StepTarget | null;
  /** While "seeking", the moment that it goes to. */
  seekMs?: number;
  speed: Speed;
  /** The speed reached over about the last second. */
  actualSpeed: number;
  /** Whether the computer cannot keep the chosen speed. */
  behind: boolean;
  pauseOn: PauseOn;
  /** How many inputs from before a rewind are still to happen again. A release is not counted. */
  inputsAhead: number;
}

/** What is known of a scenario that is a saved run. */
export interface SavedRun {
  /** Where the recording stops. The run pauses there, and may then go on. */
  endMs: number;
  /** How the firmware compares with the one that it was recorded with. */
  firmware: "same" | "changed" | "unknown";
}
