import type { Results } from "../../../sim/session/protocol/messages.js";
import { perform, refusal } from "../state/connection.js";

/** Runs the scenario from start to end. "broken" if its files do not load, null for other refusals. */
export async function requestChecks(): Promise<Results["check"] | "broken" | null> {
  const result = await perform("check", {});
  if (result) return result;
  if (refusal.value?.code !== "load") return null;
  // The top of the page already says why the files do not load.
  refusal.value = null;
  return "broken";
}
