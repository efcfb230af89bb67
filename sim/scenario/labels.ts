// The `labels` key: what people read in place of the names that programs use.

import type { Scenario } from "../engine/scenario.js";
import { type Message, message } from "../messages/message.js";
import { suggest } from "../spelling.js";
import { deviceNamed } from "./device.js";
import {
  about,
  type Field,
  isMapping,
  named,
  optional,
  section,
  text,
  withDefault,
} from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import type { Control, Words } from "./presentation.js";

/** In a language that it lacks, the name is shown as it is. */
export type Label = Partial<Words>;

export type LabelKind =
  "events" | "data" | "devices" | "queues" | "probes" | "checks" | "options" | "output";

/** By kind, and then by name. In `output`, a name is a line in which each `{}` is any text. */
export type Labels = Record<LabelKind, Record<string, Label>>;

const shown: Field<string> = {
  schema: text.schema,
  read(value) {
    const typed = text.read(value);
    if (typed.trim() === "") refuse(message("presentation.emptyLabel"));
    if (typed.length > LIMITS.nameLength) {
      refuse(message("presentation.labelTooLong", { nameLength: LIMITS.nameLength }));
    }
    return typed;
  },
};

const languages = section(message("presentation.aLabel"), {
  en: optional(about("In English.", shown)),
  es: optional(about("In Spanish.", shown)),
});

const label: Field<Label> = {
  schema: { anyOf: [shown.schema, { ...languages.schema, minProperties: 1 }] },
  read(value) {
    if (!isMapping(value)) return { en: shown.read(value), es: shown.read(value) };
    const given = Object.entries(languages.read(value)).filter(([, each]) => each !== undefined);
    if (given.length > 0) return Object.fromEntries(given);
    return refuse(
      message("presentation.labelWithoutText"),
      message("presentation.labelWithoutTextRemedy"),
    );
  },
};

const kind = (description: string): Field<Record<string, Label>> =>
  withDefault(about(description, named(label, LIMITS.entries, message("nouns.labels"))), {});

export const labels: Field<Labels> = section(message("presentation.theLabels"), {
  events: kind("By event type, which also names its handler."),
  data: kind("By the text that an event carries as its data."),
  devices: kind("By device."),
  queues: kind("By queue."),
  probes: kind("By probe."),
  checks: kind("By check."),
  options: kind("By the option of a control."),
  output: kind('By mark or serial line. Each {} stands for any text, as in "{} done".'),
});

export const holesIn = (line: string): number => line.split("{}").length - 1;

/** Events, data and queues are named by the firmware, so only a run could check those. */
export function checkLabels(
  given: Labels,
  { devices, probes, checks }: Pick<Scenario, "devices" | "probes" | "checks">,
  controls: Record<string, Control>,
): void {
  const options = Object.values(controls).flatMap((control) =>
    "options" in control ? control.options.map(String) : [],
  );
  const among =
    (
      names: string[],
      unknown: `presentation.unknown${"Probe" | "Check" | "Option"}`,
      all: Message,
      key: string,
    ) =>
    (_: Label, name: string) => {
      if (names.includes(name)) return;
      refuse(
        message(unknown, { name: quote(name) }),
        names.length > 0 ? suggest(name, names, all) : message("checks.addUnder", { part: key }),
      );
    };
  // biome-ignore format: a table
  const rules: [LabelKind, (label: Label, name: string) => unknown][] = [
    ["devices", (_, name) => deviceNamed(name, devices)],
    ["probes", among(Object.keys(probes), "presentation.unknownProbe", message("presentation.theProbes"), "probes")],
    ["checks", among(Object.keys(checks), "presentation.unknownCheck", message("presentation.theChecks"), "checks")],
    ["options", among(options, "presentation.unknownOption", message("presentation.theOptions"), "controls")],
    ["output", checkHoles],
  ];
  within("labels", () =>
    readEach(rules, (rule, each) => readEach(Object.entries(given[each]), rule)),
  );
}

function checkHoles(translations: Label, line: string): void {
  if (line.includes("{}{}")) {
    refuse(message("presentation.adjacentHoles"), message("presentation.adjacentHolesRemedy"));
  }
  for (const translation of Object.values(translations)) {
    if (holesIn(translation) === holesIn(line)) continue;
    refuse(
      message("presentation.unequalHoles", {
        line: quote(line),
        lineHoles: holesIn(line),
        translation: quote(translation),
        translationHoles: holesIn(translation),
      }),
      message("presentation.unequalHolesRemedy"),
    );
  }
}
