// Reads `expectWhen`: expectations that apply only while some params have certain values.

import type { Expected, Scenario } from "../engine/scenario.js";
import { message } from "../messages/message.js";
import { suggest } from "../spelling.js";
import { expectations } from "./expect.js";
import { about, type Field, list, named, section } from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { type Control, controlledParams, option } from "./presentation.js";

type Params = Scenario["params"];

export interface ConditionalExpectations {
  /** They apply if the run has all of these values. */
  params: Params;
  expect: Record<string, Expected>;
}

export const conditionParams: Field<Params> = about(
  message("expect.params"),
  named(option, LIMITS.entries, message("nouns.params")),
);

export const appliesTo = (entry: { params: Params }, params: Params): boolean =>
  Object.entries(entry.params).every(([name, value]) => params[name] === value);

export const expectWhen: Field<ConditionalExpectations[]> = list(
  section(message("expect.anEntry"), {
    params: conditionParams,
    expect: about(message("expect.paths"), expectations),
  }),
  LIMITS.entries,
  message("nouns.entries"),
);

/** Refuses a param or an option that does not exist, because its entry could never apply. */
export function checkConditions<Entry extends { params: Params }>(
  entries: Entry[],
  params: Params,
  controls: Record<string, Control>,
): Entry[] {
  const names = Object.keys(params);
  const checked = readEach(entries.entries(), (entry) => {
    const wanted = Object.keys(entry.params);
    within("params", () =>
      readEach(Object.entries(entry.params), (_, param) => {
        if (names.includes(param)) return;
        const remedy =
          names.length > 0 ? suggest(param, names, message("scenario.theParams")) : undefined;
        refuse(
          message("scenario.unknownParam", { param: quote(param) }),
          remedy ?? message("scenario.unknownParamRemedy"),
        );
      }),
    );
    const values = Object.entries(controlledParams({ ...params, ...entry.params }, controls));
    return { ...entry, params: Object.fromEntries(values.filter(([key]) => wanted.includes(key))) };
  });
  return checked.map(([, entry]) => entry);
}

/** What a run with these params must meet. If several entries name one path, the first counts. */
export function expectationsFor(
  entries: ConditionalExpectations[],
  params: Params,
): Record<string, Expected> {
  const expect = new Map<string, Expected>();
  for (const entry of entries) {
    if (!appliesTo(entry, params)) continue;
    for (const [path, expected] of Object.entries(entry.expect)) {
      if (!expect.has(path)) expect.set(path, expected);
    }
  }
  return Object.fromEntries(expect);
}
