// What passes between a board and the models of its custom devices. The models run in a QuickJS of
// their own, whatever runs the board, so they share no memory, stack or global with firmware.
import type { PartRange } from "../../../firmware/part.js";
import type { Level } from "../../../hal/hal.js";
import type { ModelFailure } from "./failure.js";

/** Takes a `ModelCall` and gives a `ModelReply`, both as JSON. The model never calls the board. */
export type CallModel = (callJson: string) => string;

/** A pin is its place in the device's `pins`, here and in every effect. */
export interface ModelCall {
  /** Its place among the scenario's devices. */
  device: number;
  nowMs: number;
  /** One bit for each pin. */
  levels: number;
  /** By pin, how long each one that is timed has been high. */
  highMs: Record<number, number>;
  event: ModelEvent;
}

export interface ModelStart {
  kind: "start";
  /** Whether this is the first model of a new run. */
  isFirst: boolean;
  name: string;
  code: string;
  /** The model's name for each pin, and the chip's. */
  pins: [name: string, pin: string][];
  config: Record<string, unknown>;
  seed: number;
}

export type ModelEvent =
  | ModelStart
  | { kind: "timer"; id: number }
  /** `byModel` if a model's own write made the edge. */
  | { kind: "edge"; pin: number; level: Level; byModel: boolean }
  | { kind: "press" | "release" | "pulse" }
  | { kind: "set"; to: number; overMs: number };

export type PinUse = "input" | "output" | "analog";

/** The steps that a model takes. "press" stands for "release" too. */
export interface ModelSteps {
  steps: ("press" | "pulse" | "set")[];
  /** Of `set`, if the model gives one. */
  range?: PartRange;
  /** Whether its `set` can take time. */
  takesOver: boolean;
}

/** A `point` is the statement that asked for it, as `modelPoint` numbers it. */
export type Effect =
  | [kind: "use", pin: number, use: PinUse]
  | [kind: "listen" | "time", pin: number]
  | [kind: "drive", pin: number, level: Level | null, point: number]
  | [kind: "volts", pin: number, volts: number]
  | [kind: "every" | "after", id: number, ms: number]
  | [kind: "cancel", id: number]
  | [kind: "show", name: string, value: number]
  | [kind: "text" | "log", text: string]
  | [kind: "active", active: boolean]
  | [kind: "steps", steps: ModelSteps, point: number];

export type ModelReply = Effect[] | ModelFailure;

/** A model as the page needs it, which is known only once it has started. */
export interface ModelView extends ModelSteps {
  /** By its name, what the model has done with each pin that it has used. */
  pins: Record<string, PinUse>;
  /** What the last `set` step asked for, if there has been one. */
  setTo?: number;
}
