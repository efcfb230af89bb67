// What several commands take, so that each spells it the same way.

import { Argument, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../../sim/exports/html/words.js";
import { phrase } from "../output/language.js";

export function scenarioArgument(): Argument {
  return new Argument("[scenario]", phrase("help.scenario")).default("boiler");
}

/** Gives `set?: string[]`, for `loadScenario`. */
export function setOption(): Option {
  return new Option("--set <path=value>", phrase("help.set")).argParser(
    (assignment, earlier: string[] = []) => [...earlier, assignment],
  );
}

/** Gives `sandbox?: true`. */
export function sandboxOption(): Option {
  return new Option("--sandbox", phrase("help.sandbox"));
}

/** Gives `root?: string`, for `loadScenario`. */
export function rootOption(): Option {
  return new Option("--root <folder>", phrase("help.root"));
}

/** Gives `lang`. Every command has it: `pages` names what it writes in that language besides. */
export function languageOption(pages?: string): Option {
  const description = pages ? phrase("help.languageOf", { pages }) : phrase("help.language");
  return choiceOption("--lang <language>", description, LANGUAGES).default("en");
}

/** Takes one of `choices`, which are in lower case, in any letter case. */
export function choiceOption(flags: string, about: string, choices: readonly string[]): Option {
  const option = new Option(flags, about).choices(choices);
  const check = option.parseArg;
  return option.argParser((typed) => check?.(typed.toLowerCase(), ""));
}

/** Gives `vary: string[]`. */
export function varyOption(values: string, description: string): Option {
  return new Option(`--vary <path=${values}>`, description)
    .argParser((typed, earlier: string[] = []) => [...earlier, withCommas(typed)])
    .makeOptionMandatory();
}

/** On its way through npm's launcher, PowerShell turns an unquoted a,b into "a b". */
function withCommas(typed: string): string {
  if (!/^[^=]*=\s*[^\s,]+(\s+[^\s,]+)+\s*$/.test(typed) || /\d.*\.\..*:/.test(typed)) return typed;
  throw new InvalidArgumentError(phrase("commands.noCommas"));
}

/** For an option's value. */
export function countFrom(least: number): (typed: string) => number {
  return (typed) => {
    if (/^\d{1,9}$/.test(typed) && Number(typed) >= least) return Number(typed);
    throw new InvalidArgumentError(phrase("commands.badCount", { least }));
  };
}
