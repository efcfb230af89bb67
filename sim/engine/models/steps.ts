import type { Action } from "../scenario.js";
import type { ModelMistake } from "./failure.js";
import type { ModelSteps } from "./protocol.js";

/** Why a model cannot follow a step that names its device, if it cannot. */
export function refusalOf(
  { steps, range, takesOver }: ModelSteps,
  step: Action,
): ModelMistake | undefined {
  const needed = step.action === "release" ? "press" : step.action;
  if (!steps.some((each) => each === needed)) return { code: "lacksStep", step: step.action };
  if (step.action !== "set") return undefined;
  if (step.overMs > 0 && !takesOver) return { code: "lacksOver" };
  const to = Number(step.to);
  if (!range || (to >= range.min && to <= range.max)) return undefined;
  return { code: "outOfRange", to, min: range.min, max: range.max };
}
