// Reads a condition of a check: "green", "not walk", "oven.celsius >= 170", "lcd shows OK", or a list.
import type { DeviceKind } from "../../devices/device.js";
import {
  type ActiveWord,
  allOf,
  type Comparison,
  type Condition,
  negated,
  type Term,
} from "../engine/checks/check.js";
import type { Scenario } from "../engine/scenario.js";
import { listed, shorten, spelt, suggest } from "../spelling.js";
import { deviceNamed, kindOf } from "./device.js";
import { isMapping, type JsonSchema } from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { number } from "./quantity.js";

type Devices = Scenario["devices"];

const FORMS =
  'Write a device, "not lamp", "oven.celsius >= 170", "lcd shows OK", or a list such as [red, not green].';

const COMPARISONS: Record<string, Comparison> = {
  "<": "<",
  "<=": "<=",
  "≤": "<=",
  "=": "=",
  "==": "=",
  ">=": ">=",
  "≥": ">=",
  ">": ">",
};

const ONE: JsonSchema = { type: ["string", "number"] };
const NOT: JsonSchema = {
  type: "object",
  properties: { not: {} },
  required: ["not"],
  additionalProperties: false,
};

export const CONDITION_SCHEMA: JsonSchema = {
  anyOf: [
    ONE,
    NOT,
    { type: "array", minItems: 1, items: { anyOf: [ONE, NOT, { type: "array" }] } },
  ],
};

export function readCondition(value: unknown, devices: Devices): Condition {
  if (Array.isArray(value)) {
    if (value.length === 0) refuse("This list has no condition in it.", FORMS);
    const parts = readEach(value.entries(), (part) => readCondition(part, devices));
    return allOf(parts.map(([, part]) => part));
  }
  if (isMapping(value)) return readMapping(value, devices);
  if (typeof value !== "string" && typeof value !== "number") {
    refuse(`Expected a condition, but found ${quote(value)}.`, FORMS);
  }
  const typed = String(value).trim();
  if (typed.length > LIMITS.conditionLength) {
    refuse(`The condition is longer than the limit of ${LIMITS.conditionLength} characters.`);
  }
  return readText(typed, devices);
}

/** YAML cannot have "not [a, b]" between braces, so `{ not: [a, b] }` says it. */
function readMapping(value: Record<string, unknown>, devices: Devices): Condition {
  const [[key = "", inner] = [], second] = Object.entries(value);
  if (spelt(key, ["not"]) && !second) {
    return negated(within(key, () => readCondition(inner, devices)));
  }
  const meant = `Write "${key}" if it is active, and "not ${key}" if it is not. Several go in a list.`;
  return refuse(
    "Expected a condition, but found a set of keys.",
    Object.hasOwn(devices, key) ? meant : FORMS,
  );
}

function readText(typed: string, devices: Devices): Condition {
  const isDevice = (name: string): boolean => Object.hasOwn(devices, name);
  if (isDevice(typed)) return activeTerm(typed, devices);

  const [, shower = "", text] = /^(.+?)\s+shows(?:\s+(.*))?$/is.exec(typed) ?? [];
  const [, subject = "", sign = "", threshold = ""] =
    /^(.*?)\s*([<>=!≤≥≠]+)\s*(.*)$/s.exec(typed) ?? [];
  const owner = ownerOf(subject, devices);
  if (isDevice(shower)) return showsTerm(shower, text, devices);
  if (owner !== undefined) return valueTerm(owner, subject, sign, threshold, devices);

  const [, inner] = /^not\s+(.+)$/is.exec(typed) ?? [];
  const [, items] = /^\[(.+)\]$/s.exec(inner ?? "") ?? [];
  if (inner) return negated(readCondition(items?.split(",") ?? inner, devices));
  return refuseText(typed, shower || subject.replace(/\.[^.]*$/, "") || typed, devices);
}

/** The device of "NAME" or "NAME.VALUE". Its name may have dots itself, so the longest wins. */
function ownerOf(subject: string, devices: Devices): string | undefined {
  return Object.keys(devices)
    .filter((name) => subject === name || subject.startsWith(`${name}.`))
    .sort((a, b) => b.length - a.length)[0];
}

function activeTerm(device: string, devices: Devices): Term {
  return { kind: "active", device, word: activeWord(kindOf(deviceNamed(device, devices))) };
}

function activeWord({ accepts, terminals }: DeviceKind): ActiveWord {
  if (accepts.press) return "pressed";
  const roles = Object.values(terminals).map(({ role }) => role);
  return roles.length === 1 && roles[0] === "listens" ? "on" : "active";
}

function showsTerm(device: string, typed: string | undefined, devices: Devices): Term {
  const config = deviceNamed(device, devices);
  if (!kindOf(config).showsText) {
    refuse(
      `${quote(device)} is of type ${config.type}, which shows no text.`,
      config.type === "serial"
        ? 'For what firmware prints, write under "expect": serial: { lines: [first, second] }.'
        : whatItHas(device, devices),
    );
  }
  const text = typed?.replace(/^(["'])(.*)\1$/s, "$2");
  if (!text) refuse('"shows" has no text after it.', `Write "${device} shows OK".`);
  return { kind: "shows", device, text };
}

function valueTerm(
  device: string,
  subject: string,
  sign: string,
  threshold: string,
  devices: Devices,
): Term {
  const typed = subject.slice(device.length + 1);
  const { values = {} } = kindOf(deviceNamed(device, devices));
  const names = values === "any" ? [typed] : Object.keys(values);
  if (typed === "") refuse(`${quote(device)} is not a number.`, whatItHas(device, devices));
  const value =
    spelt(typed, names) ??
    refuse(
      `${quote(device)} has no value ${quote(typed)}.`,
      names.length > 0 ? suggest(typed, names, "Its values") : whatItHas(device, devices),
    );
  const comparison =
    COMPARISONS[sign] ??
    refuse(
      `${quote(sign)} is not a comparison.`,
      sign === "!=" || sign === "≠"
        ? `Write "not ${shorten(`${subject} = ${threshold}`)}".`
        : "The comparisons are: <, <=, =, >=, >.",
    );
  refuseConnective(threshold);
  const unit = values === "any" ? "" : values[value];
  const limit = number(undefined, unit).read(threshold);
  return { kind: "value", device, value, comparison, threshold: limit };
}

/** The conditions that can be written about a device. */
function whatItHas(device: string, devices: Devices): string {
  const { values = {} } = kindOf(deviceNamed(device, devices));
  const names = values === "any" ? ["VALUE"] : Object.keys(values);
  const plain = `Write "${device}" if it is active, or "not ${device}"`;
  if (names.length === 0) return `${plain}.`;
  return `${plain}, or compare a value, as in "${device}.${names[0]} > 10". Its values are: ${listed(names)}.`;
}

function refuseConnective(typed: string): void {
  if (/\s(and|y|&&?)\s|,\s/i.test(typed)) {
    refuse("Conditions that must all hold go in a list.", "Write them as [first, second].");
  }
  if (/\s(or|o|\|\|?)\s/i.test(typed)) {
    refuse(
      'A condition has no "or".',
      "Write two checks, or { not: [not first, not second] }, which holds if either does.",
    );
  }
}

/** `name` is the part of it that should have been a device. */
function refuseText(typed: string, name: string, devices: Devices): never {
  refuseConnective(typed);
  const [, denied = ""] = /^(?:no\s+|[!¬~]\s*)(.+)$/is.exec(typed) ?? [];
  if (Object.hasOwn(devices, denied)) {
    refuse(`${quote(typed)} is not a condition.`, `Did you mean "not ${denied}"?`);
  }
  const device = Object.keys(devices).find(
    (each) => typed.startsWith(`${each} `) || typed.startsWith(`${each}.`),
  );
  if (device === undefined) deviceNamed(name, devices);
  return refuse(`${quote(typed)} is not a condition.`, device ? whatItHas(device, devices) : FORMS);
}

/** As a file would give it. It reads back to the same condition. */
export function writeCondition(condition: Condition): unknown {
  switch (condition.kind) {
    case "active":
      return condition.device;
    case "value":
      return `${condition.device}.${condition.value} ${condition.comparison} ${condition.threshold}`;
    case "shows": {
      const { device, text } = condition;
      return `${device} shows ${/^[\s"']|\s$/.test(text) ? `"${text}"` : text}`;
    }
    case "all":
      return condition.of.map(writeCondition);
    case "not": {
      const inner = writeCondition(condition.of);
      return typeof inner === "string" ? `not ${inner}` : { not: inner };
    }
  }
}
