// The ways into the reader. Each throws `InputError`, and nothing else, for what the user gave.
import { basename, dirname, join, resolve } from "node:path";
import { stringify } from "yaml";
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
  type Override,
  paramOverrides,
  parseOverride,
  touches,
} from "./override.js";
import { plainData } from "./plain.js";
import { readSource, type Source } from "./source.js";

export type { Words } from "./presentation.js";

export interface LoadedScenario extends Contents {
  /** Absolute. */
  file: string;
  /** As the file has it, before any `set`. */
  text: string;
  /** Absolute. */
  firmware: string;
  /** Its name, if it was asked for as a bundled lab. */
  lab?: string;
}

export interface LoadOptions {
  /** Changes, each as `--set` takes it: "params.isr=heavy". */
  set?: readonly string[];
  /** Values for params, given before any `set`. */
  params?: Record<string, unknown>;
}

/** Reads a scenario file, a folder's scenario.yaml or a bundled lab. Its firmware must exist. */
export function loadScenario(fileOrLabName: string, options: LoadOptions = {}): LoadedScenario {
  const { file, lab } = locateScenario(fileOrLabName);
  const text = readScenarioText(file);
  return { ...load(sourceOf(text, file), file, options, checkExists), text, lab };
}

/** Reads text as though it were in `file`. Neither that nor the firmware need be on disk yet. */
export function parseScenario(
  text: string,
  file: string,
  options: LoadOptions = {},
): LoadedScenario {
  return { ...load(sourceOf(text, file), file, options), text };
}

/** Reads what a file would hold, with `firmware` counted from `folder`. */
export function scenarioFromObject(
  object: unknown,
  folder: string,
  options: LoadOptions = {},
): LoadedScenario {
  const value = explained(() => plainData(object));
  const loaded = load({ value, place: byPath }, join(folder, SCENARIO_FILE), options);
  return { ...loaded, text: stringify(value) };
}

export function sourceOf(text: string, file: string): Source {
  checkSize(Buffer.byteLength(text), file);
  // A decoder leaves the first of these for a byte that is not UTF-8. The second is half of UTF-16.
  const garbled = text.search(/[\uFFFD\0]/);
  if (garbled >= 0) {
    throw new InputError({
      file,
      line: text.slice(0, garbled).split("\n").length,
      cause: "The file is not UTF-8 text.",
      remedy: "Save it again, choosing UTF-8 as the encoding.",
    });
  }
  return readSource(text, file);
}

function load(
  source: Source,
  file: string,
  { set = [], params = {} }: LoadOptions,
  checkFirmware?: (path: string, written: string) => void,
): Omit<LoadedScenario, "text"> {
  const overrides = [...paramOverrides(params), ...set.map(parseOverride)];
  const read = (applied: Override[]) => {
    const contents = readContents(applied.reduce(applyOverride, source.value));
    const firmware = onDisk(resolve(dirname(file), contents.firmware.replaceAll("\\", "/")));
    checkFirmware?.(firmware, contents.firmware);
    return { ...contents, firmware, file: resolve(file) };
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
