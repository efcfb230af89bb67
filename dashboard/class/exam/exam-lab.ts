import { basename, extname } from "node:path";
import { loadScenario, parseScenario } from "../../../sim/platform/node/load.js";
import { writeScenario } from "../../../sim/scenario/write.js";
import { type Variant, variantOf } from "../../../sim/sheet/variants.js";
import type { StoredLab } from "../storage/class-folder.js";

/** In a student's folder. It stays as it was given, whatever becomes of the teacher's file. */
export const VARIANT_FILE = "variant.yaml";

const COMMENT = "The variant that this student was given. Their answers are marked against it.";

/** The teacher's exercise, as it was when the server started. */
export interface ExamLab extends StoredLab {
  /** Variant k is seed k, as in `irqlab sheet`. Throws `InputError`. */
  variant(number: number): Variant;
}

/** Throws `InputError`. */
export function loadExamLab(fileOrLabName: string): ExamLab {
  const loaded = loadScenario(fileOrLabName);
  variantOf(loaded);
  const { text, file, labels } = loaded;
  const draw = (seed: number) => parseScenario(text, file, { set: [`seed=${seed}`] });
  return {
    loaded,
    title: loaded.title ?? { en: loaded.lab ?? basename(file, extname(file)) },
    sources: new Map(),
    handoutFiles: new Map(),
    variant: (number) => variantOf(draw(number)),
    examSources(number) {
      const drawn = draw(number);
      variantOf(drawn);
      const scenario = { ...drawn.scenario, params: {}, expect: {} };
      return new Map([[VARIANT_FILE, writeScenario(scenario, { controls: {}, labels }, COMMENT)]]);
    },
  };
}
