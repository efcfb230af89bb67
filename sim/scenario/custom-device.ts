// The keys of a device of type custom.
import { message } from "../messages/message.js";
import { languageOf } from "../toolchain/extensions.js";
import { about, type Field, name, named, readLater, type Shape, withDefault } from "./field.js";
import { LIMITS } from "./limits.js";
import { refuse } from "./mistake.js";

const model: Field<string> = {
  schema: { type: "string" },
  read(value) {
    const path = name.read(value).trim();
    if (languageOf(path) === "typescript") return path;
    return refuse(message("model.notCode", { path }), message("model.notCodeRemedy"));
  },
};

/** More than the chip has, so that a pin that is named twice is told as that. */
const MOST_PINS = 31;

export function customKeys(digital: Field<string>, analog: Field<string>): Shape {
  const pin: Field<string> = {
    schema: { enum: [digital, analog].flatMap(({ schema }) => schema.enum) },
    read: (value) => (/^\s*a/i.test(String(value)) ? analog : digital).read(value),
  };
  return {
    model: about(message("model.purpose"), model),
    pins: withDefault(
      about(
        "The chip's pins, by the model's names for them.",
        named(pin, MOST_PINS, message("model.pins")),
      ),
      {},
    ),
    with: withDefault(
      about(
        "Handed to the model.",
        named(readLater({}), LIMITS.entries, message("model.settings")),
      ),
      {},
    ),
  };
}
