// Reads `checks` and `deadlines`, for a scenario or for a rubric's entry.
import { LINES } from "../../hal/mcu/names.js";
import { type Check, type Condition, type Interval, termsOf } from "../engine/checks/check.js";
import type { Expected, Scenario } from "../engine/scenario.js";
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
import { grouped, LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { duration, writeDuration } from "./quantity.js";

type Devices = Scenario["devices"];

const KINDS = ["never", "always", "at", "when"] as const;
const KEYS = [...KINDS, "is", "then", "within", "for", "from", "to"];
const FORMS =
  "Write { never: lamp }, { always: lamp }, { at: 1s, is: lamp } or { when: button, then: lamp, within: 1s }.";

const INTERVAL = {
  from: withDefault(about("When the check starts.", duration()), 0),
  to: optional(about("When it stops. By default, as the run ends.", duration())),
};

function interval({ from, to }: { from: number; to: number | undefined }): Interval {
  if (to !== undefined && to <= from) {
    const cause = `The check would stop at ${writeDuration(to)}, and start at ${writeDuration(from)}.`;
    refuse(cause, 'Make "to" later than "from".', ["to"]);
  }
  return { fromMs: from, toMs: to ?? null };
}

function mapped<From, To>(field: Field<From>, convert: (read: From) => To): Field<To> {
  return { schema: field.schema, read: (value) => convert(field.read(value)) };
}

/** The four forms of a check, by the key that tells them apart. */
function forms(devices: Devices): Record<Check["kind"], Field<Check>> {
  const condition = (description: string): Field<Condition> =>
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
      const cause = `No stretch between "from" and "to" is longer than ${writeDuration(read.for)}, so this could never fail.`;
      refuse(cause, 'Make "for" shorter.', ["for"]);
    }
    return { kind, condition: held, forMs: read.for, ...limits };
  };
  const never = section('a check with "never"', {
    never: condition("What must not hold, such as [green, walk]."),
    ...lasting,
  });
  const always = section('a check with "always"', {
    always: condition("What must hold, such as oven.celsius >= 170."),
    ...lasting,
  });
  const at = section('a check with "at"', {
    at: about("The moment to look at, as in at: 500ms.", duration()),
    is: condition("What must hold then, as in is: [red, not green]."),
  });
  const when = section('a check with "when"', {
    when: condition("What asks for a response each time it becomes true, as in when: button."),
    // biome-ignore lint/suspicious/noThenProperty: a key of the format
    then: condition("What must hold at some moment after that, as in then: walk."),
    within: about("The time that it has, as in within: 3s.", duration()),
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
  const keys = Object.keys(mapping(value, "a check, such as { never: [green, walk] }"));
  const [kind, other] = new Set(keys.flatMap((key) => spelt(key, KINDS) ?? []));
  if (other) refuse(`"${kind}" and "${other}" do not go in one check.`, FORMS);
  if (kind) return kind;
  const unknown = keys.find((key) => !spelt(key, KEYS));
  if (unknown !== undefined) within(unknown, () => refuseKey(unknown, KEYS, "a check"));
  return refuse('A check needs "never", "always", "at" or "when".', FORMS);
}

/** Checks by name, still as they were typed. `readChecks` reads them once the devices are known. */
export const typedChecks: Field<Record<string, unknown>> = named(
  readLater({ anyOf: Object.values(forms({})).map(({ schema }) => schema) }),
  LIMITS.entries,
  "checks",
);

export function readChecks(typed: Record<string, unknown>, devices: Devices): Scenario["checks"] {
  const fields = forms(devices);
  const checks = readEach(Object.entries(typed), (check) => fields[kindOfCheck(check)].read(check));
  const count = checks.reduce((sum, [, check]) => sum + termsOf(check).length, 0);
  if (count > LIMITS.conditions) {
    refuse(`${grouped(count)} conditions are over the limit of ${grouped(LIMITS.conditions)}.`);
  }
  return Object.fromEntries(checks);
}

const limits = named(readLater(duration().schema), LIMITS.entries, "deadlines");

/** In milliseconds, by event type or "irq:LINE". */
export const deadlines: Field<Scenario["deadlines"]> = {
  schema: limits.schema,
  read(value) {
    const read = new Map<string, number>();
    readEach(Object.entries(limits.read(value)), (limit, typed) => {
      const work = workNamed(typed);
      if (read.has(work)) refuse(`${quote(work)} is given twice.`, "Remove one of them.");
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
    refuse(
      '"irq" needs the name of a line.',
      'Write "irq:tick: 100us", with no space in "irq:tick".',
    );
  }
  const known =
    spelt(line, LINES) ??
    refuse(`There is no interrupt line ${quote(line)}.`, suggest(line, LINES, "The lines"));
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
    refuse(
      `There is no ${part.slice(0, -1)} ${quote(name)}.`,
      names.length > 0 ? suggest(name, names, `The ${part}`) : `Add it under "${part}".`,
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
