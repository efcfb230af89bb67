// Reads one entry of `devices`. All that it knows of a type comes from the registry.
import type { DeviceConfig, DeviceKind, Property, Terminal } from "../../devices/device.js";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { ANALOG_PINS, PINS } from "../../hal/mcu/names.js";
import type { Scenario, Timing } from "../engine/scenario.js";
import { listed, nearMiss, spelt, suggest } from "../spelling.js";
import {
  about,
  type Field,
  flag,
  type JsonSchema,
  keyword,
  mapping,
  optional,
  refuseKey,
  type Shape,
  section,
  withDefault,
} from "./field.js";
import { quote, readEach, refuse, within } from "./mistake.js";
import { duration, number, wholeNumber, writeDuration } from "./quantity.js";

const TYPES = Object.keys(DEVICE_KINDS);
const deviceType = keyword("device type", TYPES);

export function kindOf({ type }: Pick<DeviceConfig, "type">): DeviceKind {
  const kind = DEVICE_KINDS[type];
  if (!kind) throw new Error(`The device type ${type} has not been checked`);
  return kind;
}

/** The device that a step or a probe names. */
export function deviceNamed(name: string, devices: Scenario["devices"]): DeviceConfig {
  const names = Object.keys(devices);
  return (
    (Object.hasOwn(devices, name) ? devices[name] : undefined) ??
    refuse(
      `There is no device ${quote(name)}.`,
      names.length > 0 ? suggest(name, names, "The devices") : 'Add it under "devices".',
    )
  );
}

export function readDevice(value: unknown, timing: Timing): DeviceConfig {
  const typed = mapping(value, "a device, such as { type: button, pin: D2 }");
  const typeKey = Object.keys(typed).find((key) => spelt(key, ["type"]));
  if (typeKey === undefined) {
    const typo = Object.keys(typed).find((key) => nearMiss(key, ["type"]));
    if (typo) within(typo, () => refuseKey(typo, ["type"], "a device"));
    refuse('"type" is missing from a device.', `The types are: ${listed(TYPES)}.`);
  }
  const type = within(typeKey, () => deviceType.read(typed[typeKey]));
  const config = Object.entries(deviceOfType(type, timing).read(typed));
  return Object.fromEntries(config.filter(([, each]) => each !== undefined)) as DeviceConfig;
}

/** The keys that apply depend on `type`, which lets an editor offer only those. */
export function deviceSchema(): JsonSchema {
  return {
    type: "object",
    required: ["type"],
    properties: { type: deviceType.schema },
    allOf: TYPES.map((type) => ({
      if: { required: ["type"], properties: { type: { const: type } } },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: deviceOfType(type, "realistic").schema,
    })),
  };
}

function deviceOfType(type: string, timing: Timing): Field<Record<string, unknown>> {
  const kind = kindOf({ type });
  const shape: Shape = { type: about(kind.about, deviceType) };
  for (const [key, terminal] of Object.entries(kind.terminals)) {
    const wired: Field<unknown> = terminal.list ? pinList(terminal, terminal.list) : pin(terminal);
    shape[key] = terminal.optional ? optional(wired) : wired;
  }
  for (const [key, property] of Object.entries(kind.properties)) {
    shape[key] = about(`${property.about}.`, propertyField(property, timing));
  }
  return section(`a device of type ${type}`, shape);
}

function propertyField(property: Property, timing: Timing): Field<unknown> {
  switch (property.kind) {
    case "duration": {
      const ms = (timing === "ideal" ? property.idealDefault : undefined) ?? property.default;
      return withDefault(duration(property), writeDuration(ms));
    }
    case "number":
      return withDefault(
        property.whole ? wholeNumber(property.min, property.max) : number(property, property.unit),
        property.default,
      );
    case "choice":
      return withDefault(keyword("listed choice", property.options), property.default);
    case "flag":
      return withDefault(flag, property.default);
  }
}

function pinList(
  terminal: Terminal,
  { min, names }: NonNullable<Terminal["list"]>,
): Field<string[]> {
  const one = pin(terminal);
  const max = names.length;
  const count = min === max ? `${max}` : `${min} to ${max}`;
  const example = `[${PINS.slice(4, 4 + (min || 2)).join(", ")}]`;
  const remedy = `List ${count} pins, as in ${example}. ${terminal.about}.`;
  return {
    schema: { description: remedy, type: "array", items: one.schema, minItems: min, maxItems: max },
    read(value) {
      if (!Array.isArray(value))
        refuse(`Expected a list of pins, but found ${quote(value)}.`, remedy);
      if (value.length < min || value.length > max) {
        refuse(`The list has ${value.length} ${value.length === 1 ? "pin" : "pins"}.`, remedy);
      }
      return readEach(value.entries(), one.read).map(([, name]) => name);
    },
  };
}

function pin(terminal: Terminal): Field<string> {
  const analog = terminal.role === "analog";
  const [pins, others] = analog ? [ANALOG_PINS, PINS] : [PINS, ANALOG_PINS];
  const [wanted, other] = analog ? ["an analog", "a digital"] : ["a digital", "an analog"];
  const choice = `Use ${wanted} pin, ${pins[0]} to ${pins.at(-1)}.`;
  return {
    schema: { description: `${choice} ${terminal.about}.`, enum: pins },
    read(value) {
      const typed = typeof value === "object" ? "" : String(value);
      const wrongKind = spelt(typed, others);
      if (wrongKind) {
        refuse(`${wrongKind} is ${other} pin, but this terminal has ${wanted} signal.`, choice);
      }
      const meant = pins[Number(/^\D*(\d+)$/.exec(typed)?.[1])];
      return (
        spelt(typed, pins) ??
        refuse(
          typed
            ? `The chip has no pin ${quote(value)}.`
            : `Expected a pin, but found ${quote(value)}.`,
          meant ? `Did you mean "${meant}"?` : choice,
        )
      );
    },
  };
}
