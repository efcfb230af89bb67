import type { Results } from "../../../sim/session/protocol/messages.js";
import { requestError, tryRequest } from "../state/connection.js";

/** Runs the scenario from start to end. "broken" if its files do not load, null for other errors. */
export async function requestChecks(): Promise<Results["check"] | "broken" | null> {
  const result = await tryRequest("check", {});
  if (result) return result;
  if (requestError.value?.code !== "load") return null;
  // The top of the page already says why the files do not load.
  requestError.value = null;
  return "broken";
}
