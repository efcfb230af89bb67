// The reader's entry points. Each throws `InputError`, and nothing else, for what the user gave.

import { dequal } from "dequal";
import { stringify } from "yaml";
import { basename, dirname, join, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isNamedWithin, nameIn } from "../files/paths.js";
import { encodeUtf8, SAVE_AS_UTF8 } from "../files/text.js";
import { message } from "../messages/message.js";
import { InputError, type Problem } from "../problem.js";
import { isData, syntaxOf } from "../toolchain/extensions.js";
import type { ModelFile } from "../toolchain/models.js";
import { type Contents, readContents } from "./format.js";
import {
  checkSize,
  isFile,
  locateScenario,
  nearFile,
  onDisk,
  readScenarioText,
  SCENARIO_FILE,
} from "./locate.js";
import { byPath, explained, type Mistake, Mistakes, quote, refuse } from "./mistake.js";
import { checkModelsExist, checkModelsInside, modelsOf } from "./models.js";
import {
  applyOverride,
  asParam,
  chosenParams,
  type Override,
  paramOverrides,
  parseOverride,
  pathInside,
} from "./override.js";
import { plainData } from "./plain.js";
import { checkChoices } from "./presentation.js";
import {
  checkFirmwareInside,
  checkScenarioInside,
  type FirmwareLocation,
  isInside,
  type RootOptions,
  rootsOf,
  savedRunFirmware,
} from "./roots.js";
import { readSource, type Source } from "./source.js";

export type { Words } from "./presentation.js";

export interface LoadedScenario extends Omit<Contents, "firmware">, FirmwareLocation {
  /** Absolute. */
  file: string;
  /** As the file has it, before any `set`. */
  text: string;
  /** Absolute. For an exercise, it is the scenario's own file. */
  firmware: string;
  /** Of its custom devices. */
  models: ModelFile[];
  /** Its name, if it was asked for as a bundled lab. */
  lab?: string;
}

export interface LoadOptions extends RootOptions {
  /** Changes, each as `--set` takes it: "params.isr=heavy". */
  set?: readonly string[];
  /** Values for params, given before any `set`. */
  params?: Record<string, unknown>;
  /** Changes that do not come from `--set`, made after those that do. */
  overrides?: readonly Override[];
}

type Locations = FirmwareLocation & Pick<LoadedScenario, "models">;

/** Checks what the file and the user's `overrides` came to, and says where its code lies. */
type Check = (named: Locations, contents: Contents, overrides: Override[]) => Locations;

/**
 * Reads a scenario file, a folder's scenario.yaml or a bundled lab. Its firmware must exist, and
 * lie within its roots.
 */
export function loadScenario(
  files: FileStore,
  fileOrLabName: string,
  options: LoadOptions = {},
): LoadedScenario {
  const { file, lab } = locateScenario(files, fileOrLabName);
  checkScenarioInside(files, file, rootsOf(files, dirname(file), options.root));
  const text = readScenarioText(files, file);
  const check: Check = (named, contents, overrides) => {
    checkChoices(chosenParams(overrides), contents.controls);
    const location = setsFirmware(overrides)
      ? asChosen(files, named, options)
      : asNamedIn(files, { file, text }, named, options);
    checkExists(files, location.firmware, mainFileOf(contents, file));
    checkIsCode(location.firmware, contents);
    const models = checkModelsInside(files, named.models, named.firmware, location);
    checkModelsExist(files, models);
    return { ...location, models };
  };
  return { ...load(files, sourceOf(text, file), file, options, check), text, lab };
}

/**
 * Reads text as though it were in `file`. Neither that nor the firmware need be on disk yet. Pass
 * the result through `confine` before reading its firmware.
 */
export function parseScenario(
  files: FileStore,
  text: string,
  file: string,
  options: LoadOptions = {},
): LoadedScenario {
  return { ...load(files, sourceOf(text, file), file, options, (named) => named), text };
}

/** Limits a parsed scenario to the `folder` that the user opened, as `loadScenario` would. */
export function confine(
  files: FileStore,
  loaded: LoadedScenario,
  folder: string,
  options: RootOptions,
): LoadedScenario {
  const named = { firmware: loaded.firmware, roots: rootsOf(files, folder, options.root) };
  const place = (mistake: Mistake): Problem => sourceOf(loaded.text, loaded.file).place(mistake);
  const location = explained(() => asNamedIn(files, loaded, named, options), place);
  explained(() => checkIsCode(location.firmware, loaded), place);
  const unchecked = loaded.models.map((model) => ({ ...model, roots: named.roots }));
  const models = explained(
    () => checkModelsInside(files, unchecked, named.firmware, location),
    place,
  );
  return { ...loaded, ...location, models };
}

/** For a parsed scenario: throws, with the line that names it, if its firmware or a model is missing. */
export function checkNamedFiles(
  files: FileStore,
  loaded: LoadedScenario,
  isUnsaved: (path: string) => boolean,
): void {
  const check = (): void => {
    const written = nameIn(dirname(loaded.file), loaded.firmware);
    if (!isUnsaved(loaded.firmware)) checkExists(files, loaded.firmware, written);
    checkModelsExist(
      files,
      loaded.models.filter(({ file }) => !isUnsaved(file)),
    );
  };
  explained(check, (mistake) => sourceOf(loaded.text, loaded.file).place(mistake));
}

/**
 * Reads what a file would hold, with `firmware` relative to `folder` and limited to it. With no
 * folder, the path is the caller's own choice, and starts at the working directory.
 */
export function scenarioFromObject(
  files: FileStore,
  object: unknown,
  folder: string | undefined,
  options: LoadOptions = {},
): LoadedScenario {
  const value = explained(() => plainData(object));
  const check: Check = (named, contents, overrides) => {
    checkChoices(chosenParams(overrides), contents.controls);
    const isChosen = folder === undefined || setsFirmware(overrides);
    const location = isChosen ? asChosen(files, named, options) : checkFirmwareInside(files, named);
    return {
      ...location,
      models: checkModelsInside(files, named.models, named.firmware, location),
    };
  };
  const file = join(folder ?? ".", SCENARIO_FILE);
  return { ...load(files, { value, place: byPath }, file, options, check), text: stringify(value) };
}

export function sourceOf(text: string, file: string): Source {
  checkSize(encodeUtf8(text).length, file);
  // UTF-16 with no byte order mark is valid UTF-8, in which every other character is zero.
  const zero = text.indexOf("\0");
  if (zero >= 0) {
    throw new InputError({
      file,
      line: text.slice(0, zero).split("\n").length,
      cause: message("scenario.zeroBytes"),
      remedy: SAVE_AS_UTF8,
    });
  }
  return readSource(text, file);
}

function setsFirmware(overrides: Override[]): boolean {
  return overrides.some(({ path }) => path[0]?.toLowerCase() === "firmware");
}

/** Firmware that the user named may lie anywhere. Its imports stay in its own folder. */
function asChosen(
  files: FileStore,
  named: FirmwareLocation,
  { root, sandbox }: RootOptions,
): FirmwareLocation {
  const { firmware, roots } = named;
  // A path that leaves only by a link is not what the user chose.
  const looksInside = roots.some((folder) => isNamedWithin(folder, firmware));
  if (sandbox || looksInside) return checkFirmwareInside(files, named);
  return checkFirmwareInside(files, { firmware, roots: rootsOf(files, dirname(firmware), root) });
}

function asNamedIn(
  files: FileStore,
  scenario: Pick<LoadedScenario, "file" | "text">,
  named: FirmwareLocation,
  { root, sandbox }: RootOptions,
): FirmwareLocation {
  if (sandbox || isInside(files, named)) return checkFirmwareInside(files, named);
  return checkFirmwareInside(
    files,
    savedRunFirmware(files, scenario, named.firmware, root) ?? named,
  );
}

function load(
  files: FileStore,
  source: Source,
  file: string,
  { set = [], params = {}, overrides: others = [], root }: LoadOptions,
  check: Check,
): Omit<LoadedScenario, "text"> {
  const overrides = [
    ...paramOverrides(params),
    ...set.map((each) => parseOverride(each)),
    ...others,
  ];
  const roots = rootsOf(files, dirname(file), root);
  const read = (applied: Override[]) => {
    const contents = readContents(applied.reduce(applyOverride, source.value));
    const main = mainFileOf(contents, file);
    const firmware = onDisk(files, resolve(dirname(file), main.replaceAll("\\", "/")));
    const models = modelsOf(files, contents.scenario, dirname(file), roots);
    const location = check({ firmware, roots, models }, contents, applied);
    return { ...contents, ...location, file: resolve(file) };
  };
  const mistakesWith = (applied: Override[]): Mistake[] => {
    try {
      read(applied);
      return [];
    } catch (error) {
      if (error instanceof Mistakes) return error.list;
      throw error;
    }
  };
  /** A mistake is reported against a flag if it is in its value, or if the file is valid without it. */
  const place = (mistake: Mistake): Problem => {
    const brings = (_: Override, index: number): boolean =>
      mistakesWith(overrides.slice(0, index + 1)).some(({ cause }) => dequal(cause, mistake.cause));
    const blamed =
      overrides.findLast((override) => pathInside(override.path, mistake)) ??
      (overrides.length > 0 && mistakesWith([]).length === 0 && overrides.find(brings));
    return blamed ? blamed.place(asParam(mistake, source.value)) : source.place(mistake);
  };
  return explained(() => read(overrides), place);
}

/** From the scenario's folder. A toolchain tells an exercise from firmware by this name. */
function mainFileOf({ firmware }: Contents, file: string): string {
  if (firmware !== undefined) return firmware;
  if (isData(file)) return basename(file);
  return refuse(
    message("scenario.exerciseExtension"),
    message("scenario.exerciseExtensionRemedy"),
    ["exercise"],
  );
}

function checkIsCode(path: string, { scenario }: Pick<Contents, "scenario">): void {
  if (scenario.exercise || !isData(path)) return;
  const cause = message("scenario.dataAsFirmware", { path: quote(basename(path)) });
  refuse(cause, message("scenario.dataAsFirmwareRemedy"), ["firmware"]);
}

function checkExists(files: FileStore, path: string, written: string): void {
  if (isFile(files, path)) return;
  const meant = nearFile(files, path) ?? nearFile(files, path + syntaxOf(path).extensions[0]);
  refuse(
    message("scenario.noFirmwareFile", { written: quote(written) }),
    meant
      ? message("common.didYouMean", { meant: basename(meant) })
      : message("scenario.noFirmwareFileRemedy"),
    ["firmware"],
  );
}
