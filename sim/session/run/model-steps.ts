import type { Snapshot } from "../../engine/live/views.js";
import { refusalOf } from "../../engine/models/steps.js";
import type { Input } from "../../engine/scenario.js";
import { mistakeOf } from "../../host/model-problem.js";
import { InputError } from "../../problem.js";

/** Throws `InputError` for a live input that a custom device's model cannot follow. */
export function checkModelTakes(input: Input, snapshot: Snapshot | undefined): void {
  if (!snapshot || !("device" in input)) return;
  const [, model] = Object.entries(snapshot.models).find(([name]) => name === input.device) ?? [];
  const mistake = model && refusalOf(model, input);
  if (mistake) throw new InputError(mistakeOf(input.device, mistake));
}
