import { resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { nameIn } from "../files/paths.js";
import type { LoadedScenario } from "../scenario/load.js";
import { isFile } from "../scenario/locate.js";
import { withModelsFrom } from "../scenario/models.js";
import type { RubricFolders } from "./rubric-scenario.js";

type WithModels = Pick<LoadedScenario, "scenario" | "models">;

/**
 * A rubric's scenario, with each model named from one folder, so that one name is one file in all
 * of its entries. A model may lie anywhere in the lab, teacher/ included. As for a scenario, a
 * path that leads to no file from teacher/ is tried from the lab's folder.
 */
export function teachersModels(
  files: FileStore,
  { scenario, models }: WithModels,
  { rubric, lab = rubric }: RubricFolders,
): WithModels {
  const found = models.map((model) => ({
    ...model,
    file: isFile(files, model.file) ? model.file : resolve(lab, model.path),
    roots: [...model.roots, rubric, lab],
  }));
  return {
    scenario: withModelsFrom(lab, scenario, found),
    models: found.map((model) => ({ ...model, path: nameIn(lab, model.file) })),
  };
}
