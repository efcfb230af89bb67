import type { Scenario } from "../engine/scenario.js";
import { withParams } from "../scenario/format.js";
import type { LoadedScenario } from "../scenario/load.js";
import type { Params } from "./choices.js";
import type { Build, Firmware } from "./files/project.js";
import type { Variant } from "./protocol/messages.js";

/** What one side of a live run is made of. */
export interface SideSetup {
  loaded: LoadedScenario;
  /** With the chosen params. */
  scenario: Scenario;
  firmware: Firmware;
  /** How it differs from side "a", each as `--set` takes it. */
  changes: string[];
}

/** Side "a" if `variant` is null, and otherwise side "b". */
export function sideSetup(build: Build, params: Params, variant: Variant | null): SideSetup {
  const { loaded } = build;
  const firmware = (variant && build.variantFirmware) || build.firmware;
  const scenario = withParams(loaded, { ...params, ...variant?.params });
  const changes = Object.entries(variant?.params ?? {}).map(
    ([name, value]) =>
      `params.${name}=${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  if (firmware !== build.firmware) changes.push(`firmware=${firmware.file}`);
  return { loaded, scenario, firmware, changes };
}
