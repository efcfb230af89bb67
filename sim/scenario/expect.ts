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
import { quote, readEach, refuse, shorten } from "./mistake.js";
import { duration, number } from "./quantity.js";
import { nearMiss, spelt, suggest } from "./spelling.js";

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

/** The parts whose next segment is a name of the user's, in which letter case counts. */
const BY_NAME = ["queues", "events", "probes", "devices"];

/** The report's own words further in. One that is not here is taken as it is typed. */
const FIELDS = `count min mean stddev p50 p99 max atMs cause running where timeoutMs armedFraction
  maxGapMs feeds feedsFromIsr raised serviced lost cleared pending latencyMs durationMs capacity
  posted taken dropped rejected coalesced cancelled lostOnReset depth peakDepth handled overruns
  waitMs responseMs missed active activations activeMs isr main sleep total latch queue reset
  drawn notResponding text message code`.split(/\s+/);

const TEXT_PATH = /^serial$|\.(text|message|running|type)$/;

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
  const inner = rest.map((segment, index) => {
    if (index === 0 && BY_NAME.includes(part)) return segment;
    return spelt(segment, index === 0 && part === "irqs" ? LINES : FIELDS) ?? segment;
  });
  return [part, ...inner].join(".");
}

function readExpected(value: unknown, path: string): Expected {
  const isTime = /Ms(\.(?!count$)\w+)?$/.test(path);
  if (!TEXT_PATH.test(path)) checkForm(value, path);
  if (typeof value === "string" && isTime) return time.read(value);
  if (typeof value === "string") return TEXT_PATH.test(path) ? value : unquoted(value);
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

/** Two ways of writing an expectation that come naturally, and that the format lacks. */
function checkForm(value: unknown, path: string): void {
  const [, sign, bound] = /^([<>≤≥])=? *(\d.*)$/.exec(typeof value === "string" ? value : "") ?? [];
  if (sign && bound) {
    const key = "<≤".includes(sign) ? "max" : "min";
    refuse(
      'A bound is written with "min" or "max".',
      `Did you mean { ${key}: ${shorten(bound)} }?`,
    );
  }
  const [[key, inner] = []] = isMapping(value) ? Object.entries(value) : [];
  if (key === undefined || nearMiss(key, ["min", "max", "contains"])) return;
  if (isMapping(inner) || spelt(key, FIELDS)) {
    const longer = `${path}.${key}${isMapping(inner) ? ".…" : ""}`;
    refuse("A path goes on one line, with dots.", `Did you mean ${quote(longer)}?`);
  }
}

/** "5", "0,5" and "true" as what they say, since no figure in the report is text. */
function unquoted(text: string): string | number | boolean {
  if (/^[+-]?\d+([.,]\d+)?$/.test(text)) return number().read(text);
  return text === "true" || text === "false" ? text === "true" : text;
}
