// Reads `opening.waitFor`: what must have happened before the run pauses at `opening.until`.
import { message } from "../messages/message.js";
import { conditionParams } from "./expect-when.js";
import { about, type Field, flag, list, named, section, withDefault } from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { option } from "./presentation.js";
import { readReportPath } from "./report-path.js";

type Params = Record<string, unknown>;

export interface WaitFor {
  /** It applies if the run has all of these values. */
  params: Params;
  /** Whether the pause waits until no event is in a queue or in its handler. */
  idle: boolean;
  /** Paths into the report, each with a number or the name of a param. */
  atLeast: Record<string, unknown>;
}

const figures = named(option, LIMITS.entries, message("nouns.figures"));

export const waitFor: Field<WaitFor[]> = list(
  section(message("presentation.aWaitEntry"), {
    params: withDefault(conditionParams, {}),
    idle: withDefault(about("Waits until no event waits or runs.", flag), false),
    atLeast: withDefault(about("Report paths, each with a number or a param.", figures), {}),
  }),
  LIMITS.entries,
  message("nouns.entries"),
);

/** Refuses a figure that the run could never reach. */
export function checkFigures(entries: WaitFor[], params: Params): WaitFor[] {
  return readEach(entries.entries(), (entry) => {
    const atLeast: WaitFor["atLeast"] = {};
    within("atLeast", () =>
      readEach(Object.entries(entry.atLeast), (least, typed) => {
        if (typeof (typeof least === "string" ? params[least] : least) !== "number") {
          refuse(
            message("checks.notANumber", { device: quote(least) }),
            message("presentation.leastRemedy"),
          );
        }
        atLeast[readReportPath(typed).path] = least;
      }),
    );
    return { ...entry, atLeast };
  }).map(([, entry]) => entry);
}
