// Why a model ended the run. sim/host/model-problem.ts has the words.
import type { Program } from "../program.js";
import type { Scenario } from "../scenario.js";

/** What an argument must be. */
export type Wanted =
  | "level"
  | "number"
  | "flag"
  | "function"
  | "delay"
  | "period"
  | "name"
  | "text"
  | "steps"
  | "range";

export type ModelMistake =
  | { code: "threw"; error: string }
  | { code: "notFunction" | "noSuchCall" }
  | { code: "unknownPin"; pin: string; known: string[] }
  | { code: "notDigital" | "notAnalog"; pin: string; wired: string }
  | { code: "argument"; call: string; wanted: Wanted; given: string }
  | { code: "unknownStep"; step: string }
  | { code: "lateSteps" }
  | { code: "lacksStep"; step: string }
  | { code: "lacksOver" }
  | { code: "outOfRange"; to: number; min: number; max: number }
  | { code: "fights"; wired: string; other: string }
  | { code: "spins" | "recurses" | "busy" | "effects" | "timers" | "calls" | "edges" | "values" };

/** `point` is as `modelPoint` numbers it. */
export type ModelFailure = { kind: "model"; point: number } & ModelMistake;

/** Thrown out of a job, whatever its kind: no result of that job would say anything of the firmware. */
export class ModelFailed {
  constructor(readonly modelFailure: ModelFailure) {}
}

/** More than one model can have. */
const POINTS = 2 ** 20;

/** One number for a device and a meter point of its model. It is below -1, so it is never firmware's. */
export const modelPoint = (device: number, point: number): number => -3 - device * POINTS - point;

export const isModelPoint = (point: number): boolean => point < -1;

/** The device's name, and the place in its model. Before any statement, that is its first line. */
export function placeInModel(
  { scenario, program }: { scenario: Scenario; program: Program },
  point: number,
): { model: string; file?: string; line: number } {
  const number = -2 - point;
  const [model = "", config] = Object.entries(scenario.devices)[Math.floor(number / POINTS)] ?? [];
  const compiled = program.models?.find(({ path }) => path === config?.model);
  const { file = compiled?.file, line = 1 } = compiled?.points[(number % POINTS) - 1] ?? {};
  return { model, file, line };
}
