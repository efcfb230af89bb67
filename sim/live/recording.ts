import type { Scenario } from "../engine/scenario.js";
import type { Contents } from "../scenario/format.js";
import { writeScenario } from "../scenario/write.js";

/**
 * A live run as the text of a scenario that replays it. The expectations are left out, as they
 * speak of a run without the live inputs.
 */
export function writeRecording(
  scenario: Scenario,
  contents: Pick<Contents, "firmware" | "controls">,
): string {
  const comment = "A live run, saved. `irqlab run` replays it exactly.";
  return writeScenario({ ...scenario, expect: {} }, contents, comment);
}
