import type { DeviceConfig } from "../../devices/device.js";
import type { Check } from "./checks/check.js";
import type { Exercise } from "./exercise/exercise.js";

export type Timing = "realistic" | "ideal";

/**
 * A scenario once it has been read and checked: defaults filled in, names spelt one way, every
 * duration in milliseconds. Plain data, which survives JSON.
 */
export interface Scenario {
  /** What runs in place of firmware: the variant that the seed and the params choose. */
  exercise?: Exercise;
  params: Record<string, unknown>;
  timing: Timing;
  seed: number;
  /** A run covers the time from 0 up to, but not including, this instant. */
  durationMs: number;
  chip: ChipConfig;
  devices: Record<string, DeviceConfig>;
  timeline: Step[];
  probes: Record<string, Probe>;
  checks: Record<string, Check>;
  /** In milliseconds, by event type or "irq:LINE". */
  deadlines: Record<string, number>;
  /** By report path. */
  expect: Record<string, Expected>;
}

export interface ChipConfig {
  clockHz: number;
  watchdog: "iwdg" | "avr";
  /** What `millis()` reads at the first boot. */
  uptimeMs: number;
}

export type Action =
  /** A null `holdMs` lasts until a release. */
  | { action: "press"; device: string; holdMs: number | null }
  | { action: "release"; device: string }
  | { action: "pulse"; device: string }
  | { action: "set"; device: string; to: number | boolean; overMs: number }
  /** `by` is in detents, and never 0. */
  | { action: "turn"; device: string; by: number; overMs: number }
  | { action: "send"; device: string; bytes: number[] }
  /** The target is an event type, "irq:LINE" or "main". */
  | { action: "stall"; target: string; forMs: number }
  | { action: "reset" };

export interface Repeat {
  everyMs: number;
  /** Null repeats to the end. */
  count: number | null;
  /** With "poisson", `everyMs` is a mean. The first is at the step's own time either way. */
  arrivals: "regular" | "poisson";
}

/** A timeline step without its time, which is what a live input is. */
export type Input = Action & { repeat?: Repeat };

export type Step = Input & { atMs: number };

export interface Probe {
  from: string;
  to: string;
  /** What answers the stimulus: `to` becoming active, becoming inactive, or either. */
  on: "active" | "inactive" | "change";
}

export type Expected =
  | string
  | number
  | boolean
  | { min?: number; max?: number }
  | { contains: string[] }
  /** With `only`, there may be no other line. */
  | { lines: string[]; only?: true };
