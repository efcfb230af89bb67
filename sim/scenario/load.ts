// The ways into the reader. Each throws `InputError`, and nothing else, for what the user gave.
import { basename, dirname, join, resolve } from "node:path";
import { stringify } from "yaml";
import { isNamedWithin } from "../files/paths.js";
import { SAVE_AS_UTF8 } from "../files/text.js";
import { InputError, type Problem } from "../problem.js";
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
import {
  applyOverride,
  asParam,
  byFlag,
  chosenParams,
  type Override,
  paramOverrides,
  parseOverride,
  touches,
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

export interface LoadedScenario extends Contents, FirmwareLocation {
  /** Absolute. */
  file: string;
  /** As the file has it, before any `set`. */
  text: string;
  /** Absolute. */
  firmware: string;
  /** Its name, if it was asked for as a bundled lab. */
  lab?: string;
}

export interface LoadOptions extends RootOptions {
  /** Changes, each as `--set` takes it: "params.isr=heavy". */
  set?: readonly string[];
  /** Values for params, given before any `set`. */
  params?: Record<string, unknown>;
}

/** Checks what the file and the user's `overrides` came to, and says where the firmware lies. */
type Check = (
  named: FirmwareLocation,
  contents: Contents,
  overrides: Override[],
) => FirmwareLocation;

/**
 * Reads a scenario file, a folder's scenario.yaml or a bundled lab. Its firmware must exist, and
 * lie within its roots.
 */
export function loadScenario(fileOrLabName: string, options: LoadOptions = {}): LoadedScenario {
  const { file, lab } = locateScenario(fileOrLabName);
  checkScenarioInside(file, rootsOf(dirname(file), options.root));
  const text = readScenarioText(file);
  const check: Check = (named, contents, overrides) => {
    checkChoices(chosenParams(overrides), contents.controls);
    const location = setsFirmware(overrides)
      ? asChosen(named, options)
      : asNamedIn({ file, text }, named, options);
    checkExists(location.firmware, contents.firmware);
    return location;
  };
  return { ...load(sourceOf(text, file), file, options, check), text, lab };
}

/**
 * Reads text as though it were in `file`. Neither that nor the firmware need be on disk yet. Pass
 * the result through `confine` before reading its firmware.
 */
export function parseScenario(
  text: string,
  file: string,
  options: LoadOptions = {},
): LoadedScenario {
  return { ...load(sourceOf(text, file), file, options, (named) => named), text };
}

/** Holds a parsed scenario to the `folder` that the user opened, as `loadScenario` would. */
export function confine(
  loaded: LoadedScenario,
  folder: string,
  options: RootOptions,
): LoadedScenario {
  const named = { firmware: loaded.firmware, roots: rootsOf(folder, options.root) };
  const place = (mistake: Mistake): Problem => sourceOf(loaded.text, loaded.file).place(mistake);
  return { ...loaded, ...explained(() => asNamedIn(loaded, named, options), place) };
}

/**
 * Reads what a file would hold, with `firmware` counted from `folder` and untrusted to it. With no
 * folder, the path is the caller's own choice, and starts at the working directory.
 */
export function scenarioFromObject(
  object: unknown,
  folder: string | undefined,
  options: LoadOptions = {},
): LoadedScenario {
  const value = explained(() => plainData(object));
  const check: Check = (named, contents, overrides) => {
    checkChoices(chosenParams(overrides), contents.controls);
    const isChosen = folder === undefined || setsFirmware(overrides);
    return isChosen ? asChosen(named, options) : checkFirmwareInside(named);
  };
  const file = join(folder ?? ".", SCENARIO_FILE);
  return { ...load({ value, place: byPath }, file, options, check), text: stringify(value) };
}

export function sourceOf(text: string, file: string): Source {
  checkSize(Buffer.byteLength(text), file);
  // UTF-16 with no byte order mark is valid UTF-8, in which every other character is zero.
  const zero = text.indexOf("\0");
  if (zero >= 0) {
    throw new InputError({
      file,
      line: text.slice(0, zero).split("\n").length,
      cause: "The file is not UTF-8 text: it has zero bytes, as UTF-16 does.",
      remedy: SAVE_AS_UTF8,
    });
  }
  return readSource(text, file);
}

function setsFirmware(overrides: Override[]): boolean {
  return overrides.some(({ path }) => path[0]?.toLowerCase() === "firmware");
}

/** Firmware that the user named may lie anywhere. Its imports stay in its own folder. */
function asChosen(named: FirmwareLocation, { root, sandbox }: RootOptions): FirmwareLocation {
  const { firmware, roots } = named;
  // A path that leaves only by a link is not what the user chose.
  const looksInside = roots.some((folder) => isNamedWithin(folder, firmware));
  if (sandbox || looksInside) return checkFirmwareInside(named);
  return checkFirmwareInside({ firmware, roots: rootsOf(dirname(firmware), root) });
}

function asNamedIn(
  scenario: Pick<LoadedScenario, "file" | "text">,
  named: FirmwareLocation,
  { root, sandbox }: RootOptions,
): FirmwareLocation {
  if (sandbox || isInside(named)) return checkFirmwareInside(named);
  return checkFirmwareInside(savedRunFirmware(scenario, named.firmware, root) ?? named);
}

function load(
  source: Source,
  file: string,
  { set = [], params = {}, root }: LoadOptions,
  check: Check,
): Omit<LoadedScenario, "text"> {
  const overrides = [...paramOverrides(params), ...set.map(parseOverride)];
  const roots = rootsOf(dirname(file), root);
  const read = (applied: Override[]) => {
    const contents = readContents(applied.reduce(applyOverride, source.value));
    const firmware = onDisk(resolve(dirname(file), contents.firmware.replaceAll("\\", "/")));
    const location = check({ firmware, roots }, contents, applied);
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
  /** A flag is to blame for its own value, and for spoiling a file that was sound without it. */
  const place = (mistake: Mistake): Problem => {
    const brings = (_: Override, index: number): boolean =>
      mistakesWith(overrides.slice(0, index + 1)).some(({ cause }) => cause === mistake.cause);
    const blamed =
      overrides.findLast((override) => touches(override, mistake)) ??
      (overrides.length > 0 && mistakesWith([]).length === 0 && overrides.find(brings));
    return blamed ? byFlag(blamed.flag, asParam(mistake, source.value)) : source.place(mistake);
  };
  return explained(() => read(overrides), place);
}

function checkExists(path: string, written: string): void {
  if (isFile(path)) return;
  const meant = nearFile(path) ?? nearFile(`${path}.ts`);
  refuse(
    `There is no file ${quote(written)}.`,
    meant ? `Did you mean "${basename(meant)}"?` : "The path starts at the scenario's folder.",
    ["firmware"],
  );
}
