// One entry of a rubric: what it may say, and which expectations, checks and deadlines count for it.

import { isJudged, namesOwner } from "../engine/checks/verdict.js";
import type { Scenario } from "../engine/scenario.js";
import { message } from "../messages/message.js";
import type { Problem } from "../problem.js";
import { checkNamedIn, deadlines, readChecks, typedChecks } from "../scenario/checks.js";
import { expectations } from "../scenario/expect.js";
import {
  about,
  type Field,
  list,
  named,
  optional,
  readLater,
  section,
  withDefault,
} from "../scenario/field.js";
import type { Labels } from "../scenario/labels.js";
import { LIMITS } from "../scenario/limits.js";
import { quote, readEach, refuse, within } from "../scenario/mistake.js";
import { type Words, words } from "../scenario/presentation.js";
import { number, wholeNumber } from "../scenario/quantity.js";
import { readReportPath } from "../scenario/report-path.js";
import { suggest } from "../spelling.js";
import type { ModelFile } from "../toolchain/models.js";
import { checkExplorable, type ExploreLimits, exploreLimits } from "./explore-entry.js";

const MOST_SEEDS = 100;

/** One weighted scenario. It is met if it passes with every seed. */
export interface Criterion {
  title: Words;
  hint?: Words;
  /** The paths that only the top of the rubric expects, and that the hint is not about. */
  inherited: string[];
  weight: number;
  /** With only the expectations, checks and deadlines that count. */
  scenario: Scenario;
  /** Of its custom devices. */
  models: ModelFile[];
  seeds: number[];
  /** Given if it must also hold with every timing that `explore` tries. */
  explore?: ExploreLimits;
  /** What the scenario calls its devices and events. */
  labels?: Labels;
  /** The name of the lab that the scenario comes from. */
  lab?: string;
  /** The path of the firmware that the scenario's file names, which need not exist. */
  labFirmware?: string;
  /** Where the rubric has it. */
  place?: Pick<Problem, "file" | "line">;
}

/** A list, or a count: 3 means 1, 2 and 3. */
export const seeds: Field<number[]> = {
  schema: {},
  read(value) {
    if (Array.isArray(value)) {
      const given = new Set(list(wholeNumber(0), MOST_SEEDS, message("nouns.seeds")).read(value));
      return given.size > 0 ? [...given] : refuse(message("rubric.noSeeds"));
    }
    return Array.from({ length: wholeNumber(1, MOST_SEEDS).read(value) }, (_, index) => index + 1);
  },
};

export const entry = section(message("rubric.anEntry"), {
  title: about(message("rubric.title"), words),
  hint: optional(words),
  weight: withDefault(number(), 1),
  scenario: optional(readLater({})),
  set: withDefault(named(readLater({}), LIMITS.entries, message("nouns.changes")), {}),
  seeds: optional(seeds),
  expect: optional(expectations),
  checks: withDefault(typedChecks, {}),
  deadlines: withDefault(deadlines, {}),
  explore: optional(exploreLimits),
});

/** `top` is what the rubric gives to every entry. */
export function criterionOf(
  given: ReturnType<typeof entry.read>,
  top: { expect: Scenario["expect"]; seeds: number[] },
  base: Scenario,
): Omit<Criterion, "models"> {
  const { title, hint, weight, explore, seeds = top.seeds } = given;
  if (weight <= 0) refuse(message("rubric.weight"), undefined, ["weight"]);
  const ownExpect = given.expect ?? base.expect;
  const expect = { ...top.expect, ...ownExpect };
  const ownChecks = within("checks", () => readChecks(given.checks, base.devices));
  within("expect", () => {
    checkNames(Object.keys(expect), base);
    checkNamedIn(expect, {
      checks: { ...base.checks, ...ownChecks },
      deadlines: { ...base.deadlines, ...given.deadlines },
    });
  });

  const counted = <Rule>(part: string, rules: Record<string, Rule>): Record<string, Rule> =>
    Object.fromEntries(
      Object.entries(rules).filter(
        ([name]) =>
          !given.expect || Object.keys(expect).some((path) => namesOwner(path, `${part}.${name}`)),
      ),
    );
  const scenario = {
    ...base,
    expect,
    checks: { ...counted("checks", base.checks), ...ownChecks },
    deadlines: { ...counted("deadlines", base.deadlines), ...given.deadlines },
  };
  if (!isJudged(scenario)) {
    refuse(message("rubric.expectsNothing"), message("rubric.expectsNothingRemedy"));
  }
  if (explore) within("explore", () => checkExplorable(scenario, explore));

  const hasOwn = isJudged({ ...scenario, expect: ownExpect });
  const inherited = Object.keys(top.expect).filter((path) => hasOwn && !(path in ownExpect));
  return { title, hint, inherited, weight, seeds, explore, scenario };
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
        message("rubric.unknownName", { part, name: quote(name) }),
        suggest(name, names, message("rubric.itsNames", { part })),
      );
    },
  );
}
