// A scenario has firmware or an exercise. With an exercise, some of its other keys make no sense.
import { EXERCISE_CHIP } from "../../engine/exercise/solve.js";
import type { Timing } from "../../engine/scenario.js";
import { spelt } from "../../spelling.js";
import { isMapping } from "../field.js";
import { quote, refuse } from "../mistake.js";

const KEYS_OF_EXERCISE = ["queue", "queueWhen", "events", "steps", "arrivals", "shuffle"];

interface Keys {
  firmware?: string;
  exercise?: object;
  timing: Timing;
  chip: { clock: number };
  devices: object;
}

/** A key's value as the file has it. Unlike what is read, it is undefined if the key is left out. */
export const asWritten = (section: unknown, key: string): unknown =>
  Object.entries(section as object).find(([typed]) => spelt(typed, [key]))?.[1];

export const gives = (section: unknown, key: string): boolean =>
  asWritten(section, key) !== undefined;

/** An exercise's keys that have lost their indentation are at the top of the file. */
export function checkIndentation(written: unknown): void {
  if (!isMapping(written) || gives(written, "firmware")) return;
  const stray = Object.keys(written).find((key) => spelt(key, KEYS_OF_EXERCISE));
  if (stray === undefined) return;
  refuse(
    `${quote(stray)} belongs to an exercise.`,
    'Put it under a line "exercise:", indented by two spaces.',
    [stray],
  );
}

export function checkFirmwareOrExercise(read: Keys, written: unknown): void {
  const { firmware, exercise, timing, chip, devices } = read;
  if (!exercise) {
    if (firmware !== undefined) return;
    refuse(
      '"firmware" is missing from a scenario.',
      "Add it: the firmware's file, from this file's folder, as in firmware: main.ts.",
      ["firmware"],
    );
  }
  const conflicts: [string, boolean, string][] = [
    ["firmware", firmware !== undefined, 'A scenario has "firmware" or "exercise", not both.'],
    [
      "timing",
      gives(written, "timing") && timing !== "ideal",
      "An exercise always has ideal timing.",
    ],
    ["chip", chip.clock !== EXERCISE_CHIP.clockHz, "The clock changes nothing in an exercise."],
    ["devices", Object.keys(devices).length > 0, "An exercise's events come from no device."],
  ];
  for (const [key, isGiven, cause] of conflicts) {
    if (isGiven) refuse(cause, `Remove "${key}", or write firmware in place of "exercise".`, [key]);
  }
}
