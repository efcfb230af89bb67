// Reads `checks` and `deadlines`, for a scenario or for a rubric's entry.

import { LINES } from "../../hal/mcu/names.js";
import { type Check, type Condition, type Interval, termsOf } from "../engine/checks/check.js";
import type { Expected, Scenario } from "../engine/scenario.js";
import { grouped, type Message, message } from "../messages/message.js";
import { spelt, suggest } from "../spelling.js";
import { CONDITION_SCHEMA, readCondition, writeCondition } from "./condition.js";
import {
  about,
  type Field,
  mapping,
  named,
  optional,
  readLater,
  refuseKey,
  section,
  withDefault,
} from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { duration, writeDuration } from "./quantity.js";

type Devices = Scenario["devices"];

const KINDS = ["never", "always", "at", "when"] as const;
const KEYS = [...KINDS, "is", "then", "within", "for", "from", "to"];
const FORMS = message("checks.forms");

const INTERVAL = {
  from: withDefault(about("When the check starts.", duration()), 0),
  to: optional(about("When it stops. By default, as the run ends.", duration())),
};

function interval({ from, to }: { from: number; to: number | undefined }): Interval {
  if (to !== undefined && to <= from) {
    const cause = message("checks.backwards", { to: writeDuration(to), from: writeDuration(from) });
    refuse(cause, message("checks.backwardsRemedy"), ["to"]);
  }
  return { fromMs: from, toMs: to ?? null };
}

function mapped<From, To>(field: Field<From>, convert: (read: From) => To): Field<To> {
  return { schema: field.schema, read: (value) => convert(field.read(value)) };
}

/** The four forms of a check, by the key that tells them apart. */
function forms(devices: Devices): Record<Check["kind"], Field<Check>> {
  const condition = (description: Message): Field<Condition> =>
    about(description, { schema: CONDITION_SCHEMA, read: (each) => readCondition(each, devices) });
  const lasting = {
    for: withDefault(about("Only a stretch longer than this is a violation.", duration()), 0),
    ...INTERVAL,
  };
  const stretch = (
    kind: "never" | "always",
    held: Condition,
    read: { for: number; from: number; to: number | undefined },
  ): Check => {
    const limits = interval(read);
    if (read.to !== undefined && read.for >= read.to - read.from) {
      const cause = message("checks.cannotFail", { for: writeDuration(read.for) });
      refuse(cause, message("checks.cannotFailRemedy"), ["for"]);
    }
    return { kind, condition: held, forMs: read.for, ...limits };
  };
  const never = section(message("checks.withNever"), {
    never: condition(message("checks.never")),
    ...lasting,
  });
  const always = section(message("checks.withAlways"), {
    always: condition(message("checks.always")),
    ...lasting,
  });
  const at = section(message("checks.withAt"), {
    at: about(message("checks.at"), duration()),
    is: condition(message("checks.is")),
  });
  const when = section(message("checks.withWhen"), {
    when: condition(message("checks.when")),
    // biome-ignore lint/suspicious/noThenProperty: a key of the format
    then: condition(message("checks.response")),
    within: about(message("checks.within"), duration()),
    ...INTERVAL,
  });
  return {
    never: mapped(never, (read) => stretch("never", read.never, read)),
    always: mapped(always, (read) => stretch("always", read.always, read)),
    at: mapped(at, (read) => ({ kind: "at", atMs: read.at, condition: read.is })),
    when: mapped(when, (read) => ({
      kind: "when",
      trigger: read.when,
      response: read.then,
      withinMs: read.within,
      ...interval(read),
    })),
  };
}

function kindOfCheck(value: unknown): Check["kind"] {
  const keys = Object.keys(mapping(value, message("checks.aCheckSuchAs")));
  const [kind, other] = new Set(keys.flatMap((key) => spelt(key, KINDS) ?? []));
  if (other) refuse(message("checks.twoKinds", { kind: kind ?? "", other }), FORMS);
  if (kind) return kind;
  const unknown = keys.find((key) => !spelt(key, KEYS));
  if (unknown !== undefined)
    within(unknown, () => refuseKey(unknown, KEYS, message("checks.aCheck")));
  return refuse(message("checks.noKind"), FORMS);
}

/** Checks by name, still as they were typed. `readChecks` reads them once the devices are known. */
export const typedChecks: Field<Record<string, unknown>> = named(
  readLater({ anyOf: Object.values(forms({})).map(({ schema }) => schema) }),
  LIMITS.entries,
  message("nouns.checks"),
);

export function readChecks(typed: Record<string, unknown>, devices: Devices): Scenario["checks"] {
  const fields = forms(devices);
  const checks = readEach(Object.entries(typed), (check) => fields[kindOfCheck(check)].read(check));
  const count = checks.reduce((sum, [, check]) => sum + termsOf(check).length, 0);
  if (count > LIMITS.conditions) {
    refuse(
      message("checks.tooManyConditions", {
        count: grouped(count),
        conditions: grouped(LIMITS.conditions),
      }),
    );
  }
  return Object.fromEntries(checks);
}

const limits = named(readLater(duration().schema), LIMITS.entries, message("nouns.deadlines"));

/** In milliseconds, by event type or "irq:LINE". */
export const deadlines: Field<Scenario["deadlines"]> = {
  schema: limits.schema,
  read(value) {
    const read = new Map<string, number>();
    readEach(Object.entries(limits.read(value)), (limit, typed) => {
      const work = workNamed(typed);
      if (read.has(work))
        refuse(
          message("field.givenTwice", { name: quote(work) }),
          message("field.givenTwiceRemedy"),
        );
      read.set(work, duration().read(limit));
    });
    return Object.fromEntries(read);
  },
};

/** Firmware names its event types only as it runs, so any of those is accepted here. */
function workNamed(typed: string): string {
  const [isIrq, line = ""] = /^irq(?:\s*[:.]\s*(.*))?$/is.exec(typed) ?? [];
  if (!isIrq) return typed;
  if (line === "") {
    refuse(message("checks.irqWithoutLine"), message("checks.irqWithoutLineRemedy"));
  }
  const known =
    spelt(line, LINES) ??
    refuse(
      message("checks.unknownLine", { line: quote(line) }),
      suggest(line, LINES, message("checks.theLines")),
    );
  return `irq:${known}`;
}

/** Refuses an expectation about a check or a deadline that the scenario does not have. */
export function checkNamedIn(
  expect: Record<string, Expected>,
  scenario: Pick<Scenario, "checks" | "deadlines">,
): void {
  readEach(Object.entries(expect), (_, path) => {
    const [, part, name = ""] = /^(checks|deadlines)\.(.+)\.\w+$/s.exec(path) ?? [];
    if (part !== "checks" && part !== "deadlines") return;
    const names = Object.keys(scenario[part]);
    if (names.includes(name)) return;
    const [unknown, these] =
      part === "checks"
        ? (["checks.unknownCheck", "checks.theChecks"] as const)
        : (["checks.unknownDeadline", "checks.theDeadlines"] as const);
    refuse(
      message(unknown, { typed: quote(name) }),
      names.length > 0
        ? suggest(name, names, message(these))
        : message("checks.addUnder", { part }),
    );
  });
}

/** As a file would give it. It reads back to the same check. */
export function writeCheck(check: Check): Record<string, unknown> {
  if (check.kind === "at") {
    return { at: writeDuration(check.atMs), is: writeCondition(check.condition) };
  }
  const limits = {
    ...(check.fromMs > 0 && { from: writeDuration(check.fromMs) }),
    ...(check.toMs !== null && { to: writeDuration(check.toMs) }),
  };
  if (check.kind !== "when") {
    const lasting = check.forMs > 0 && { for: writeDuration(check.forMs) };
    return { [check.kind]: writeCondition(check.condition), ...lasting, ...limits };
  }
  return {
    when: writeCondition(check.trigger),
    // biome-ignore lint/suspicious/noThenProperty: a key of the format
    then: writeCondition(check.response),
    within: writeDuration(check.withinMs),
    ...limits,
  };
}
