// Reads `expect`: paths into the report, and what should be found there.
import { LINES } from "../../hal/mcu/names.js";
import type { Report } from "../engine/report.js";
import type { Expected } from "../engine/scenario.js";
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
} from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse } from "./mistake.js";
import { duration, number } from "./quantity.js";
import { spelt, suggest } from "./spelling.js";

/** The type makes the compiler ask for each part that the report gains. */
const PARTS = Object.keys({
  resets: true,
  watchdog: true,
  irqs: true,
  queues: true,
  events: true,
  probes: true,
  devices: true,
  cpu: true,
  maskedMs: true,
  lost: true,
  frames: true,
  serial: true,
  marks: true,
  faults: true,
  findings: true,
  omitted: true,
  durationMs: true,
  version: true,
} satisfies Record<Exclude<keyof Report, "expectations">, true>);

/** A time in the report is a number of milliseconds, but may be written as any other duration. */
const time: Field<number> = {
  schema: { type: ["number", "string"] },
  read: (value) => (typeof value === "number" ? value : duration(undefined, "ms").read(value)),
};

const mark: Field<string> = {
  schema: name.schema,
  read: (value) => (typeof value === "string" ? value : name.read(value)),
};

const condition = (limit: Field<number>) =>
  section("an expectation", {
    min: optional(about("The least that passes.", limit)),
    max: optional(about("The most that passes.", limit)),
    contains: optional(about("Must appear, in this order.", list(mark, LIMITS.steps, "texts"))),
  });

const entries = named(
  readLater({ anyOf: [{ type: ["string", "number", "boolean"] }, condition(time).schema] }),
  LIMITS.entries,
  "expectations",
);

export const expectations: Field<Record<string, Expected>> = {
  schema: entries.schema,
  read(value) {
    const expect = new Map<string, Expected>();
    readEach(Object.entries(entries.read(value)), (expected, typed) => {
      const path = readPath(typed);
      if (expect.has(path)) refuse(`${quote(path)} is given twice.`, "Remove one of them.");
      expect.set(path, readExpected(expected, path));
    });
    return Object.fromEntries(expect);
  },
};

/** Only the first segment can be checked here: most of the others are the firmware's to name. */
function readPath(typed: string): string {
  const [first = "", ...rest] = typed.replace(/\[(\d+)\]/g, ".$1").split(".");
  const part =
    spelt(first, PARTS) ??
    refuse(`The report has no ${quote(first)}.`, suggest(first, PARTS, "Its parts"));
  if (part === "irqs" && rest[0]) rest[0] = spelt(rest[0], LINES) ?? rest[0];
  return [part, ...rest].join(".");
}

function readExpected(value: unknown, path: string): Expected {
  const isTime = /Ms(\.(?!count$)\w+)?$/.test(path);
  if (typeof value === "string") return isTime ? time.read(value) : value;
  if (typeof value === "number" || typeof value === "boolean") return value;
  const forms = "Write a value, { min: 1, max: 5 } or { contains: [first, second] }.";
  if (!isMapping(value)) refuse(`Expected a value to compare, but found ${quote(value)}.`, forms);

  const { min, max, contains } = condition(isTime ? time : number()).read(value);
  const bounded = min !== undefined || max !== undefined;
  if (contains && bounded) refuse('"contains" does not go with "min" or "max".', forms);
  if (contains?.length) return { contains };
  if (!bounded) refuse("This expects nothing, so it could never fail.", forms);
  if (min !== undefined && max !== undefined && min > max) {
    refuse(`Nothing is at least ${min} and at most ${max}.`, 'Swap "min" and "max".');
  }
  return { ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
}
