import { Chip } from "../../../hal/mcu/chip.js";
import type { ChipConfig } from "../scenario.js";
import type { Exercise } from "./exercise.js";
import { ExerciseFirmware } from "./firmware.js";
import { ExerciseLog } from "./log.js";

/** A microsecond is a whole number of its cycles. */
export const EXERCISE_CHIP: ChipConfig = { clockHz: 16_000_000, watchdog: "iwdg", uptimeMs: 0 };

/**
 * Runs an exercise on a chip of its own, in this thread, with nothing counted. That needs no sandbox:
 * an exercise is data, and its reader has made sure that its work ends.
 */
export function solve(exercise: Exercise): ExerciseLog {
  const log = new ExerciseLog();
  const chip = new Chip({
    ...EXERCISE_CHIP,
    ideal: true,
    seed: 1,
    supervisor: { beat() {}, memoryBytes: () => 0 },
    readRecords() {},
  });
  let failure: unknown;
  chip.run(() => {
    try {
      new ExerciseFirmware(chip, exercise, log).run();
    } catch (error) {
      failure = chip.cpu.halt ?? error;
    }
    chip.cpu.stop({ kind: "end" });
  });
  if (log.doneAtMs === null) throw new Error("The exercise did not finish.", { cause: failure });
  return log;
}
