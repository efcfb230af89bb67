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
import { concat, type Message, message } from "../messages/message.js";
import { listed, shorten, spelt, suggest } from "../spelling.js";
import { deviceNamed, kindOf } from "./device.js";
import { isMapping, type JsonSchema } from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { number } from "./quantity.js";

type Devices = Scenario["devices"];

const FORMS = message("checks.conditionForms");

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
    if (value.length === 0) refuse(message("checks.emptyList"), FORMS);
    const parts = readEach(value.entries(), (part) => readCondition(part, devices));
    return allOf(parts.map(([, part]) => part));
  }
  if (isMapping(value)) return readMapping(value, devices);
  if (typeof value !== "string" && typeof value !== "number") {
    refuse(message("checks.notCondition", { value: quote(value) }), FORMS);
  }
  const typed = String(value).trim();
  if (typed.length > LIMITS.conditionLength) {
    refuse(message("checks.conditionTooLong", { conditionLength: LIMITS.conditionLength }));
  }
  return readText(typed, devices);
}

/** YAML cannot have "not [a, b]" between braces, so `{ not: [a, b] }` says it. */
function readMapping(value: Record<string, unknown>, devices: Devices): Condition {
  const [[key = "", inner] = [], second] = Object.entries(value);
  if (spelt(key, ["not"]) && !second) {
    return negated(within(key, () => readCondition(inner, devices)));
  }
  const meant = message("checks.keysAsConditionRemedy", { key });
  return refuse(message("checks.keysAsCondition"), Object.hasOwn(devices, key) ? meant : FORMS);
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
      message("checks.showsNoText", { device: quote(device), type: config.type }),
      config.type === "serial" ? message("checks.showsNoTextRemedy") : whatItHas(device, devices),
    );
  }
  const text = typed?.replace(/^(["'])(.*)\1$/s, "$2");
  if (!text)
    refuse(message("checks.showsNothing"), message("checks.showsNothingRemedy", { device }));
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
  if (typed === "")
    refuse(message("checks.notANumber", { device: quote(device) }), whatItHas(device, devices));
  const value =
    spelt(typed, names) ??
    refuse(
      message("checks.unknownValue", { device: quote(device), typed: quote(typed) }),
      names.length > 0
        ? suggest(typed, names, message("checks.itsValues"))
        : whatItHas(device, devices),
    );
  const comparison =
    COMPARISONS[sign] ??
    refuse(
      message("checks.notComparison", { sign: quote(sign) }),
      sign === "!=" || sign === "≠"
        ? message("checks.writeNot", { value: shorten(`${subject} = ${threshold}`) })
        : message("checks.comparisons"),
    );
  refuseConnective(threshold);
  const unit = values === "any" ? "" : values[value];
  const limit = number(undefined, unit).read(threshold);
  return { kind: "value", device, value, comparison, threshold: limit };
}

/** The conditions that can be written about a device. */
function whatItHas(device: string, devices: Devices): Message {
  const { values = {} } = kindOf(deviceNamed(device, devices));
  const names = values === "any" ? ["VALUE"] : Object.keys(values);
  const plain = message("checks.activeOrNot", { device });
  if (names.length === 0) return concat(plain, ".");
  return message("checks.orCompare", {
    plain,
    device,
    example: names[0] ?? "",
    names: listed(names),
  });
}

function refuseConnective(typed: string): void {
  if (/\s(and|y|&&?)\s|,\s/i.test(typed)) {
    refuse(message("checks.and"), message("checks.andRemedy"));
  }
  if (/\s(or|o|\|\|?)\s/i.test(typed)) {
    refuse(message("checks.or"), message("checks.orRemedy"));
  }
}

/** `name` is the part of it that should have been a device. */
function refuseText(typed: string, name: string, devices: Devices): never {
  refuseConnective(typed);
  const [, denied = ""] = /^(?:no\s+|[!¬~]\s*)(.+)$/is.exec(typed) ?? [];
  if (Object.hasOwn(devices, denied)) {
    refuse(
      message("checks.unknownCondition", { typed: quote(typed) }),
      message("checks.unknownConditionRemedy", { denied }),
    );
  }
  const device = Object.keys(devices).find(
    (each) => typed.startsWith(`${each} `) || typed.startsWith(`${each}.`),
  );
  if (device === undefined) deviceNamed(name, devices);
  return refuse(
    message("checks.unknownCondition", { typed: quote(typed) }),
    device ? whatItHas(device, devices) : FORMS,
  );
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
