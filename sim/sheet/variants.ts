import type { Exercise, Line } from "../engine/exercise/exercise.js";
import type { FileStore } from "../files/file-store.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { type LoadedScenario, loadScenario } from "../scenario/load.js";
import { MOST_ROWS, type Sheet, sheetOf } from "./sheet.js";

export const MOST_VARIANTS = 500;

export interface Variant {
  seed: number;
  exercise: Exercise;
  sheet: Sheet;
}

/** Throws `InputError` unless the scenario is an exercise that fits on a sheet. */
export function variantOf({ file, scenario: { exercise, seed }, labels }: LoadedScenario): Variant {
  const sheet = exercise && sheetOf(exercise, labels);
  if (exercise && sheet) return { seed, exercise, sheet };
  const [cause, remedy] = exercise
    ? [
        message("sheets.tooManyRows", { seed, mostRows: MOST_ROWS }),
        message("sheets.tooManyRowsRemedy"),
      ]
    : [message("sheets.notExercise"), message("sheets.notExerciseRemedy")];
  throw new InputError({ file, cause, remedy });
}

/** Those of the seeds from 1 to `count`, or with no count the file's own. Throws `InputError`. */
export function loadVariants(
  files: FileStore,
  name: string,
  count?: number,
  set: readonly string[] = [],
): { title?: Line; about?: Line; variants: Variant[] } {
  if (count !== undefined && count > MOST_VARIANTS) {
    throw new InputError({
      cause: message("sheets.tooManyVariants", { count, mostVariants: MOST_VARIANTS }),
    });
  }
  const own = loadScenario(files, name, { set });
  const { title, about } = own;
  if (count === undefined) return { title, about, variants: [variantOf(own)] };
  const variants = Array.from({ length: count }, (_, index) =>
    variantOf(loadScenario(files, name, { set: [...set, `seed=${index + 1}`] })),
  );
  return { title, about, variants };
}
