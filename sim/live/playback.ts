import type { PauseOn, StepTarget } from "../engine/live/views.js";

/** "a" is the scenario as it stands, and "b" the variant that runs beside it. */
export type Side = "a" | "b";

/** What side "b" has in place of side "a"'s. */
export interface Variant {
  params?: Record<string, unknown>;
  /** A file in the scenario's folder. */
  firmware?: string;
}

/** Simulated time over wall time, from 0.001 to 1,000, or flat out. */
export type Speed = number | "max";

export interface Playback {
  /** "seeking" hurries to a moment, as after a rewind. "stopped" has passed a limit. */
  status: "running" | "paused" | "seeking" | "stopped";
  /** Why it is paused, or null if it is not. */
  pausedBy: "user" | "rewind" | "reset" | "drop" | StepTarget | null;
  speed: Speed;
  /** The speed reached over about the last second. */
  actualSpeed: number;
  /** Whether the computer cannot keep the chosen speed. */
  behind: boolean;
  pauseOn: PauseOn;
}
