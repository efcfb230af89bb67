// The models of a rubric's custom devices. They are the teacher's: no file of a submission is read here.
import type { ModelProgram } from "../engine/program.js";
import type { Problem } from "../problem.js";
import { compileModels } from "../toolchain/models.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import type { Rubric } from "./rubric.js";

/** A whole class is graded with one list of criteria. */
const compiled = new WeakMap<Rubric["criteria"], Promise<ModelProgram[]>>();

/** Those of every criterion. Rejects with an `InputError` if one has a mistake. */
export function rubricModels(
  { criteria, folder }: Rubric,
  toolchain: Toolchain,
): Promise<ModelProgram[]> {
  const compile = async (): Promise<ModelProgram[]> => {
    const files = new Map(
      criteria.flatMap(({ models }) => models.map((each) => [each.path, each])),
    );
    return (await compileModels(toolchain, [...files.values()], folder, { untrusted: true }))
      .models;
  };
  const models = compiled.get(criteria) ?? compile();
  compiled.set(criteria, models);
  return models;
}

/** The problem that is the lab's own, and so no reason to take points from anybody. */
export function modelProblemIn(outcome: object | undefined): Problem | undefined {
  const { problems = [] }: { problems?: Problem[] } = outcome ?? {};
  return problems.find(({ model }) => model !== undefined);
}
