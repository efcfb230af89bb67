// Where the models of a scenario's custom devices lie.
import { basename, dirname, relative, resolve } from "#path";
import type { Scenario } from "../engine/scenario.js";
import type { FileStore } from "../files/file-store.js";
import { isReachable } from "../files/lab-paths.js";
import { nameIn } from "../files/paths.js";
import { message } from "../messages/message.js";
import type { ModelFile } from "../toolchain/models.js";
import { isFile, nearFile, onDisk } from "./locate.js";
import { refuse } from "./mistake.js";
import type { FirmwareLocation } from "./roots.js";

/** Each file once. `folder` is the scenario's. They have yet to be checked. */
export function modelsOf(
  files: FileStore,
  { devices }: Scenario,
  folder: string,
  roots: string[],
): ModelFile[] {
  const models = new Map<string, ModelFile>();
  for (const [device, { model: path }] of Object.entries(devices)) {
    if (typeof path !== "string" || models.has(path)) continue;
    const file = onDisk(files, resolve(folder, path.replaceAll("\\", "/")));
    models.set(path, { device, path, file, roots });
  }
  return [...models.values()];
}

/**
 * Refuses a model outside its roots, in the same words whether or not it exists. A saved run may
 * take its firmware from elsewhere: it `named` one path, and that was `found`. Its models go along.
 */
export function checkModelsInside(
  files: FileStore,
  models: ModelFile[],
  named: string,
  found: FirmwareLocation,
): ModelFile[] {
  const isInside = ({ file, roots }: ModelFile): boolean =>
    roots.some((root) => isReachable(files, root, file));
  return models.map((model) => {
    const file = resolve(dirname(found.firmware), relative(dirname(named), model.file));
    return (
      [model, { ...model, file, roots: found.roots }].find(isInside) ??
      refuse(message("model.outside"), message("model.outsideRemedy"), keyOf(model))
    );
  });
}

export function checkModelsExist(files: FileStore, models: ModelFile[]): void {
  for (const model of models) {
    if (isFile(files, model.file)) continue;
    const meant = nearFile(files, model.file);
    refuse(
      message("model.missing", { path: model.path }),
      meant
        ? message("common.didYouMean", { meant: basename(meant) })
        : message("model.missingRemedy"),
      keyOf(model),
    );
  }
}

/** The scenario as a file in `folder` must have it. */
export function withModelsFrom(
  folder: string,
  scenario: Scenario,
  models: readonly ModelFile[],
): Scenario {
  const devices = Object.entries(scenario.devices).map(([name, config]) => {
    const model = models.find(({ path }) => path === config.model);
    return [name, model ? { ...config, model: nameIn(folder, model.file) } : config];
  });
  return { ...scenario, devices: Object.fromEntries(devices) };
}

const keyOf = ({ device }: ModelFile): string[] => ["devices", device, "model"];
