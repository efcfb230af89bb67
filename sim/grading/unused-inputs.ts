// Checks that name an input which no timeline operates. Firmware passes `never: [door, heater]`
// without reading the door, if the door never opens.

import { DEVICE_KINDS } from "../../devices/registry.js";
import { devicesOf } from "../engine/checks/check.js";
import { groupBy } from "../lab/group-by.js";
import { message } from "../messages/message.js";
import type { CodedProblem } from "../problem.js";
import type { Result } from "./judge.js";

/** `results` are those of one firmware. A check that several of them judge needs only one to try it. */
export function unusedInputWarnings(results: readonly Result[]): CodedProblem[] {
  const uses = results.flatMap((result) =>
    Object.entries(result.criterion.scenario.checks).flatMap(([name, check]) =>
      devicesOf(check).map((device) => ({ result, name, check, device })),
    ),
  );
  const groups = groupBy(uses, ({ name, check, device }) => JSON.stringify([name, check, device]));
  return [...groups.values()].flatMap((group): CodedProblem | [] => {
    const [first] = group;
    if (!first || !group.every(({ result, device }) => isUnusedInput(result, device))) return [];
    const { result, name, device } = first;
    return {
      ...result.criterion.place,
      cause: message("verify.unusedInput", { name, device }),
      remedy: message("verify.unusedInputRemedy", { device }),
    };
  });
}

function isUnusedInput(result: Result, device: string): boolean {
  const { devices, timeline, durationMs } = result.criterion.scenario;
  const { accepts = {}, hasModel } = DEVICE_KINDS[devices[device]?.type ?? ""] ?? {};
  // A model acts by itself, and may take no step at all.
  if (hasModel) return false;
  const hasStep = timeline.some(
    (step) => "device" in step && step.device === device && step.atMs < durationMs,
  );
  const actedAlone = "report" in result && Boolean(result.report.devices[device]?.activations);
  return Object.keys(accepts).length > 0 && !hasStep && !actedAlone;
}
