import type { Chip } from "../../../hal/mcu/chip.js";
import type { Exercise } from "./exercise.js";
import { ExerciseFirmware } from "./firmware.js";
import { ExerciseLog, type ExerciseReport } from "./log.js";

/** What a board boots in place of a compiled program. Once the work is done, the chip sleeps. */
export function loadExercise(
  chip: Chip,
  exercise: Exercise | undefined,
): { boot(): void; notes(): { exercise?: ExerciseReport } } {
  let log = new ExerciseLog();
  return {
    boot() {
      if (!exercise) return chip.cpu.fault("the firmware's file is data, and has no code to run");
      log = new ExerciseLog();
      new ExerciseFirmware(chip, exercise, log).run();
      for (;;) chip.hal.sleep();
    },
    notes: () => ({ exercise: exercise && log.report("steps" in exercise ? "steps" : "arrivals") }),
  };
}
