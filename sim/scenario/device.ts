// Reads one entry of `devices`. All that it knows of a type comes from the registry.

import type { DeviceConfig, DeviceKind, Property, Terminal } from "../../devices/device.js";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { ALL_PINS, ANALOG_PINS, PINS } from "../../hal/mcu/names.js";
import type { Scenario, Timing } from "../engine/scenario.js";
import { message, word } from "../messages/message.js";
import { listed, nearMiss, spelt, suggest } from "../spelling.js";
import { customKeys } from "./custom-device.js";
import { checkConflicts } from "./device-conflicts.js";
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

const UNO_PINS = [...PINS.slice(0, 14), ...ANALOG_PINS];
const TYPES = Object.keys(DEVICE_KINDS);
const deviceType = keyword(message("devices.type"), TYPES);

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
      message("devices.unknown", { name: quote(name) }),
      names.length > 0
        ? suggest(name, names, message("devices.theDevices"))
        : message("devices.addIt"),
    )
  );
}

/** What the keys of a device depend on, from the rest of its scenario. */
interface Setting {
  timing: Timing;
  /** A sketch can use an analog pin as a digital one. */
  mayBeSketch: boolean;
}

export function readDevice(value: unknown, setting: Setting): DeviceConfig {
  const typed = mapping(value, message("devices.aDeviceSuchAs"));
  const typeKey = Object.keys(typed).find((key) => spelt(key, ["type"]));
  if (typeKey === undefined) {
    const typo = Object.keys(typed).find((key) => nearMiss(key, ["type"]));
    if (typo) within(typo, () => refuseKey(typo, ["type"], message("devices.aDevice")));
    refuse(message("devices.noType"), message("devices.noTypeRemedy", { types: listed(TYPES) }));
  }
  const type = within(typeKey, () => deviceType.read(typed[typeKey]));
  const entries = Object.entries(deviceOfType(type, setting).read(typed));
  const config = Object.fromEntries(
    entries.filter(([, each]) => each !== undefined),
  ) as DeviceConfig;
  checkConflicts(config);
  return config;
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
      then: deviceOfType(type, { timing: "realistic", mayBeSketch: true }).schema,
    })),
  };
}

function deviceOfType(
  type: string,
  { timing, mayBeSketch }: Setting,
): Field<Record<string, unknown>> {
  const kind = kindOf({ type });
  const shape: Shape = { type: about(kind.about, deviceType) };
  if (kind.hasModel) {
    const [digital, analog] = [
      pin({ role: "listens", about: "" }),
      pin({ role: "analog", about: "" }),
    ];
    Object.assign(shape, customKeys(digital, analog));
  }
  for (const [key, terminal] of Object.entries(kind.terminals)) {
    const one = pin(terminal, mayBeSketch);
    const wired: Field<unknown> = terminal.list ? pinList(one, terminal, terminal.list) : one;
    shape[key] = terminal.optional ? optional(wired) : wired;
  }
  for (const [key, property] of Object.entries(kind.properties)) {
    shape[key] = about(`${property.about}.`, propertyField(property, timing));
  }
  return section(message("devices.ofType", { type }), shape);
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
      return withDefault(
        keyword(message("devices.listedChoice"), property.options),
        property.default,
      );
    case "flag":
      return withDefault(flag, property.default);
  }
}

function pinList(
  one: Field<string>,
  terminal: Terminal,
  { min, names }: NonNullable<Terminal["list"]>,
): Field<string[]> {
  const max = names.length;
  const count = min === max ? `${max}` : message("devices.fromTo", { min, max });
  const example = `[${PINS.slice(4, 4 + (min || 2)).join(", ")}]`;
  const remedy = message("devices.listPins", { count, example, about: terminal.about });
  return {
    schema: {
      description: word(remedy, "en"),
      type: "array",
      items: one.schema,
      minItems: min,
      maxItems: max,
    },
    read(value) {
      if (!Array.isArray(value))
        refuse(message("devices.notPinList", { value: quote(value) }), remedy);
      if (value.length < min || value.length > max) {
        refuse(
          value.length === 1
            ? message("devices.onePin")
            : message("devices.pinCount", { count: value.length }),
          remedy,
        );
      }
      return readEach(value.entries(), one.read).map(([, name]) => name);
    },
  };
}

function pin(terminal: Terminal, mayBeSketch = false): Field<string> {
  const analog = terminal.role === "analog";
  const [pins, others] = analog ? [ANALOG_PINS, PINS] : [PINS, ANALOG_PINS];
  const allowed = mayBeSketch && !analog ? ALL_PINS : pins;
  const [wanted, other] = analog
    ? [message("devices.analog"), message("devices.digital")]
    : [message("devices.digital"), message("devices.analog")];
  const choice = message("devices.usePin", {
    wanted,
    first: String(pins[0]),
    last: String(pins.at(-1)),
  });
  return {
    schema: { description: `${word(choice, "en")} ${terminal.about}.`, enum: allowed },
    read(value) {
      const typed = typeof value === "object" ? "" : String(value);
      const wrongKind = spelt(typed, others);
      if (wrongKind && !allowed.includes(wrongKind)) {
        refuse(message("devices.wrongKindOfPin", { wrongKind, other, wanted }), choice);
      }
      // On an Uno, pin 14 is A0.
      const numbered = allowed === ALL_PINS ? UNO_PINS : pins;
      const meant = numbered[Number(/^\D*(\d+)$/.exec(typed)?.[1])];
      return (
        spelt(typed, allowed) ??
        refuse(
          typed
            ? message("devices.unknownPin", { value: quote(value) })
            : message("devices.notPin", { value: quote(value) }),
          meant ? message("common.didYouMean", { meant }) : choice,
        )
      );
    },
  };
}
