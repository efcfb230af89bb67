// What several commands take, so that each spells it the same way.
import { Argument, Option } from "commander";

export function scenarioArgument(): Argument {
  return new Argument("[scenario]", "a scenario file, its folder, or a lab's name").default(
    "boiler",
  );
}

/** Gives `set?: string[]`, for `loadScenario`. */
export function setOption(): Option {
  return new Option(
    "--set <path=value>",
    "change the scenario, as in params.isr=heavy; may be repeated",
  ).argParser((assignment, earlier: string[] = []) => [...earlier, assignment]);
}
