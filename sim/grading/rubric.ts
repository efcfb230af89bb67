// The rubric format: a file or a bundled rubric's name in, checked scenarios with weights out.

import { basename, dirname, resolve } from "#path";
import type { Scenario } from "../engine/scenario.js";
import type { FileStore } from "../files/file-store.js";
import { InputError, type Problem } from "../problem.js";
import { expectations } from "../scenario/expect.js";
import {
  about,
  type Field,
  isMapping,
  list,
  name,
  named,
  optional,
  readLater,
  section,
  withDefault,
} from "../scenario/field.js";
import { checkVersion, readContents } from "../scenario/format.js";
import { LIMITS } from "../scenario/limits.js";
import { parseScenario, sourceOf } from "../scenario/load.js";
import {
  isFile,
  labFiles,
  locateScenario,
  namesIn,
  nearFile,
  onDisk,
  readScenarioText,
} from "../scenario/locate.js";
import { explained, Mistakes, quote, readEach, refuse, within } from "../scenario/mistake.js";
import { type Words, words } from "../scenario/presentation.js";
import { duration, number, wholeNumber } from "../scenario/quantity.js";
import { readReportPath } from "../scenario/report-path.js";
import { nearMiss, spelt, suggest } from "../spelling.js";
import { forgeableWarnings } from "./forgeable.js";
import { DEFAULT_MAIN } from "./graded-file.js";

const FORMAT_VERSION = 1;
const MOST_SCENARIOS = 100;
const MOST_SEEDS = 100;

export interface Rubric {
  title: Words;
  /** The name of the file that starts a submission's firmware. */
  firmware: string;
  /** Processor time for one run. */
  seconds: number;
  criteria: Criterion[];
  /** Expectations that firmware could forge. */
  warnings: Problem[];
}

/** One weighted scenario. It is met if all its expectations hold with every seed. */
export interface Criterion {
  title: Words;
  hint?: Words;
  /** The paths that only the top of the rubric expects, and that the hint is not about. */
  inherited: string[];
  weight: number;
  scenario: Scenario;
  seeds: number[];
  /** The bundled lab that the scenario comes from. */
  lab?: string;
  /** The path of the firmware that the scenario's file names, which need not exist. */
  labFirmware?: string;
}

/** A list, or a count: 3 means 1, 2 and 3. */
const seeds: Field<number[]> = {
  schema: {},
  read(value) {
    if (Array.isArray(value)) {
      const given = new Set(list(wholeNumber(0), MOST_SEEDS, "seeds").read(value));
      return given.size > 0 ? [...given] : refuse("The list has no seeds.");
    }
    return Array.from({ length: wholeNumber(1, MOST_SEEDS).read(value) }, (_, index) => index + 1);
  },
};

const entry = section("a rubric's scenario", {
  title: about("What the student is told it checks.", words),
  hint: optional(words),
  weight: withDefault(number(), 1),
  scenario: optional(readLater({})),
  set: withDefault(named(readLater({}), LIMITS.entries, "changes"), {}),
  seeds: optional(seeds),
  expect: optional(expectations),
});

const file = section("a rubric", {
  version: optional(readLater({})),
  title: optional(words),
  firmware: withDefault(name, DEFAULT_MAIN),
  seeds: withDefault(seeds, 3),
  timeLimit: withDefault(duration({ min: 100, max: 3_600_000 }), "60s"),
  scenario: optional(readLater({})),
  expect: withDefault(expectations, {}),
  scenarios: about("A list of what to run and check.", list(entry, MOST_SCENARIOS, "scenarios")),
});

/** Throws `InputError`. The user's own file comes before a bundled rubric of the same name. */
export function loadRubric(files: FileStore, fileOrLabName: string): Rubric {
  const path = locateRubric(files, fileOrLabName);
  const source = sourceOf(readScenarioText(files, path), path);
  return explained(() => {
    checkVersion(source.value, "rubric", FORMAT_VERSION);
    if (isMapping(source.value) && ("timeline" in source.value || "devices" in source.value)) {
      refuse("This is a scenario, not a rubric.", 'A rubric lists scenarios, under "scenarios".');
    }
    const read = file.read(source.value);
    if (read.scenarios.length === 0) refuse("There is nothing to grade.", undefined, ["scenarios"]);
    const folder = dirname(path);
    if (read.scenario !== undefined)
      within("scenario", () => scenarioIn(files, read.scenario, folder));

    const criteria = within("scenarios", () =>
      readEach(read.scenarios.entries(), (each): Criterion => {
        const { title, hint, weight, set } = each;
        if (weight <= 0) refuse("A weight must be over 0.", undefined, ["weight"]);
        const given = each.scenario ?? read.scenario;
        if (given === undefined) {
          refuse(
            '"scenario" is missing.',
            "Add a scenario's file or a lab's name, here or at the top.",
          );
        }
        const base = within("scenario", () => scenarioIn(files, given, folder));
        const scenario = within("set", () => changed(files, base, set));
        const own = each.expect ?? scenario.expect;
        const expect = { ...read.expect, ...own };
        if (Object.keys(expect).length === 0) {
          refuse("This expects nothing, so any firmware would pass.", 'Add "expect".');
        }
        within("expect", () => checkNames(Object.keys(expect), scenario));
        const shared = Object.keys(read.expect).filter((path) => !(path in own));
        return {
          title,
          hint,
          inherited: Object.keys(own).length > 0 ? shared : [],
          weight,
          seeds: each.seeds ?? read.seeds,
          scenario: { ...scenario, expect },
          lab: base.lab,
          labFirmware: base.firmware,
        };
      }),
    ).map(([, criterion]) => criterion);

    return {
      title: read.title ?? { en: basename(path).replace(/\.\w+$/, "") },
      firmware: basename(read.firmware),
      seconds: read.timeLimit / 1000,
      criteria,
      warnings: criteria.flatMap(({ scenario }, index) =>
        forgeableWarnings(scenario).map((why) =>
          source.place({ ...why, path: ["scenarios", index] }),
        ),
      ),
    };
  }, source.place);
}

/** Probes and devices are the scenario's, so no firmware could make up for one that it lacks. */
function checkNames(paths: string[], scenario: Scenario): void {
  readEach(
    paths.map((path) => [path, path] as const),
    (path) => {
      const [part] = path.split(".");
      if (part !== "probes" && part !== "devices") return;
      const { name = "" } = readReportPath(path);
      const names = Object.keys(scenario[part]);
      if (names.includes(name)) return;
      refuse(
        `This scenario's ${part} have no ${quote(name)}.`,
        suggest(name, names, `Its ${part}`),
      );
    },
  );
}

function locateRubric(files: FileStore, typed: string): string {
  if (isFile(files, onDisk(files, typed))) return onDisk(files, typed);
  const rubricOf = (lab: string) => resolve(files.labsFolder, lab, "teacher", "rubric.yaml");
  const names = namesIn(files, files.labsFolder).filter((lab) => isFile(files, rubricOf(lab)));
  const bundled = spelt(typed.replace(/[\\/]$/, ""), names);
  if (bundled !== undefined) return rubricOf(bundled);
  const meant = nearFile(files, typed) ?? nearFile(files, `${typed}.yaml`);
  throw new InputError({
    file: typed,
    cause: "There is no such rubric file or bundled rubric.",
    remedy: meant ? `Did you mean "${meant}"?` : suggest(typed, names, "The bundled ones"),
  });
}

/** A scenario as text, so that it can be read again with changes. */
interface Base {
  text: string;
  file: string;
  lab?: string;
  firmware?: string;
}

/** `given` is a file, counted from the rubric's folder, a lab's name, or a scenario written out. */
function scenarioIn(files: FileStore, given: unknown, folder: string): Base {
  if (isMapping(given)) {
    const whole = { firmware: "main.ts", ...given };
    readContents(whole);
    return { text: JSON.stringify(whole), file: resolve(folder, "scenario.yaml") };
  }
  const typed = name.read(given).replaceAll("\\", "/");
  const own = resolve(folder, typed);
  const lab = isFile(files, onDisk(files, own))
    ? undefined
    : spelt(typed, [...labFiles(files).keys()]);
  let file: string;
  try {
    file = (lab && labFiles(files).get(lab)) || locateScenario(files, own).file;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [problem] = error.problems;
    const meant = nearMiss(typed, [...labFiles(files).keys()]);
    const remedy = meant ? `Did you mean "${meant}"?` : problem?.remedy;
    return refuse(`${quote(typed)}: ${problem?.cause}`, remedy);
  }
  // A mistake in that file is reported with its own name and line.
  const text = readScenarioText(files, file);
  const { firmware } = parseScenario(files, text, file);
  return { text, file, firmware, lab: lab?.split("/")[0] };
}

function changed(
  files: FileStore,
  { text, file }: Base,
  changes: Record<string, unknown>,
): Scenario {
  const paths = Object.keys(changes);
  const set = paths.map((path) => `${path}=${JSON.stringify(changes[path])}`);
  try {
    return parseScenario(files, text, file, { set }).scenario;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The reader's messages call every change a --set.
    const flags = set.map((change) => `--set ${change}: `);
    throw new Mistakes(
      error.problems.map(({ cause, remedy }) => {
        const index = flags.findIndex((flag) => cause.startsWith(flag));
        const path = index < 0 ? [] : paths.slice(index, index + 1);
        return { path, cause: cause.slice(flags[index]?.length), remedy };
      }),
    );
  }
}
