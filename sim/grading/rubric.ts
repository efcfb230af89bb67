// The rubric format: a file or a lab in, checked scenarios with weights out.

import { basename, dirname, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { concat, message } from "../messages/message.js";
import type { Problem } from "../problem.js";
import { expectations } from "../scenario/expect.js";
import {
  about,
  isMapping,
  list,
  name,
  optional,
  readLater,
  section,
  withDefault,
} from "../scenario/field.js";
import { checkVersion } from "../scenario/format.js";
import { sourceOf } from "../scenario/load.js";
import { readScenarioText, SCENARIO_FILE } from "../scenario/locate.js";
import { explained, type Mistake, readEach, refuse, within } from "../scenario/mistake.js";
import { type Words, words } from "../scenario/presentation.js";
import { duration } from "../scenario/quantity.js";
import { forgeableWarnings } from "./forgeable.js";
import { DEFAULT_MAIN } from "./graded-file.js";
import { type Criterion, criterionOf, entry, seeds } from "./rubric-entry.js";
import {
  type LabSources,
  labOfRubric,
  locateRubric,
  type RubricLab,
  sourcesBeside,
  sourcesOfLab,
} from "./rubric-lab.js";
import { type Base, changed, scenarioIn } from "./rubric-scenario.js";
import { teachersModels } from "./teachers-models.js";

const FORMAT_VERSION = 1;
const MOST_SCENARIOS = 100;

export interface Rubric {
  title: Words;
  /** The name of the file that starts a submission's firmware. */
  firmware: string;
  /** Processor time for one run. */
  seconds: number;
  criteria: Criterion[];
  /** Absolute: its lab's, or else its own. The paths of models start there. */
  folder: string;
  /** The lab whose teacher/ holds it. */
  lab?: RubricLab;
  labSources: LabSources;
  /** Expectations that firmware could forge. */
  warnings: Problem[];
}

const file = section(message("rubric.aRubric"), {
  version: optional(readLater({})),
  title: optional(words),
  firmware: optional(name),
  seeds: withDefault(seeds, 3),
  timeLimit: withDefault(duration({ min: 100, max: 3_600_000 }), "60s"),
  scenario: optional(readLater({})),
  expect: withDefault(expectations, {}),
  scenarios: about(
    message("rubric.scenarios"),
    list(entry, MOST_SCENARIOS, message("nouns.scenarios")),
  ),
});

type Top = ReturnType<typeof file.read>;

/** Throws `InputError`. The user's own file or folder comes before a bundled lab of the same name. */
export function loadRubric(files: FileStore, fileOrLab: string): Rubric {
  const path = locateRubric(files, fileOrLab);
  const source = sourceOf(readScenarioText(files, path), path);
  const lab = labOfRubric(files, path);
  const folders = { rubric: dirname(resolve(path)), lab: lab?.folder.path };
  const baseOf = (given: unknown): Base => {
    if (given !== undefined) return within("scenario", () => scenarioIn(files, given, folders));
    if (lab) return scenarioIn(files, SCENARIO_FILE, { rubric: lab.folder.path });
    return refuse(message("rubric.noScenario"), message("rubric.noScenarioRemedy"));
  };

  return explained(() => {
    const top = readTop(source.value);
    if (top.scenario !== undefined) baseOf(top.scenario);
    const bases: Base[] = [];
    const criteria = within("scenarios", () =>
      readEach(top.scenarios.entries(), (each, index): Criterion => {
        const base = baseOf(each.scenario ?? top.scenario);
        bases.push(base);
        const place = (mistake: Mistake): Problem =>
          source.place({ ...mistake, path: ["scenarios", index, "set", ...mistake.path] });
        const loaded = within("set", () => changed(files, base, each.set, place));
        const { scenario, models } = teachersModels(files, loaded, folders);
        const { labels } = loaded;
        const from = {
          labels,
          models,
          lab: lab?.folder.name ?? base.lab,
          labFirmware: base.firmware,
        };
        return { ...criterionOf(each, top, scenario), ...from };
      }),
    ).map(([index, criterion]) => {
      const { file, line } = source.place({ cause: concat(), path: ["scenarios", index] });
      return { ...criterion, place: { file, line } };
    });

    const ofLab = lab && sourcesOfLab(files, lab);
    return {
      title: top.title ?? lab?.title ?? { en: basename(path).replace(/\.\w+$/, "") },
      firmware: basename(top.firmware ?? ofLab?.main ?? DEFAULT_MAIN),
      seconds: top.timeLimit / 1000,
      criteria,
      folder: folders.lab ?? folders.rubric,
      lab,
      labSources: ofLab?.sources ?? sourcesBeside(files, bases),
      warnings: criteria.flatMap(({ scenario }, index) =>
        forgeableWarnings(scenario).map((why) =>
          source.place({ ...why, path: ["scenarios", index] }),
        ),
      ),
    };
  }, source.place);
}

function readTop(value: unknown): Top {
  checkVersion(value, "rubric", FORMAT_VERSION, message("rubric.aRubric"));
  if (isMapping(value) && "exercise" in value) {
    refuse(message("rubric.isExercise"), message("rubric.isExerciseRemedy"));
  }
  if (isMapping(value) && ("timeline" in value || "devices" in value)) {
    refuse(message("rubric.isScenario"), message("rubric.isScenarioRemedy"));
  }
  const top = file.read(value);
  if (top.scenarios.length === 0) refuse(message("rubric.empty"), undefined, ["scenarios"]);
  return top;
}
