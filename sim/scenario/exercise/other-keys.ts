// A scenario has firmware or an exercise. With an exercise, some of its other keys make no sense.

import { EXERCISE_CHIP } from "../../engine/exercise/solve.js";
import type { Timing } from "../../engine/scenario.js";
import { type Message, message } from "../../messages/message.js";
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
    message("exercise.strayKey", { stray: quote(stray) }),
    message("exercise.strayKeyRemedy"),
    [stray],
  );
}

export function checkFirmwareOrExercise(read: Keys, written: unknown): void {
  const { firmware, exercise, timing, chip, devices } = read;
  if (!exercise) {
    if (firmware !== undefined) return;
    refuse(message("exercise.noFirmware"), message("exercise.noFirmwareRemedy"), ["firmware"]);
  }
  const conflicts: [string, boolean, Message][] = [
    ["firmware", firmware !== undefined, message("exercise.withFirmware")],
    ["timing", gives(written, "timing") && timing !== "ideal", message("exercise.withTiming")],
    ["chip", chip.clock !== EXERCISE_CHIP.clockHz, message("exercise.withClock")],
    ["devices", Object.keys(devices).length > 0, message("exercise.withDevices")],
  ];
  for (const [key, isGiven, cause] of conflicts) {
    if (isGiven) refuse(cause, message("exercise.conflictRemedy", { key }), [key]);
  }
}
