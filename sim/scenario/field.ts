// The pieces from which the format is described. Each both reads a value as people type it and
// gives its JSON Schema, so that the reader and an editor's hints cannot drift apart.

import { grouped, type Message, message, word } from "../messages/message.js";
import { spelt, suggest } from "../spelling.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse } from "./mistake.js";

export type JsonSchema = Record<string, unknown>;

export interface Field<T> {
  schema: JsonSchema;
  read(value: unknown): T;
  /** What leaving it out means. A field without this is required. */
  absent?(): T;
  /** What the value is for, to say when it is missing. */
  purpose?: Message | string;
}

export type Shape = Record<string, Field<unknown>>;
export type Values<S extends Shape> = { [Key in keyof S]: ReturnType<S[Key]["read"]> };

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Adds the sentence that an editor shows, in English. A required key also shows it when it is
 * missing, so there give a message, which starts in lower case.
 */
export function about<T>(purpose: Message | string, field: Field<T>): Field<T> {
  const description = word(purpose, "en").replace(/^./, (first) => first.toUpperCase());
  return { purpose, ...field, schema: { description, ...field.schema } };
}

export function optional<T>(field: Field<T>): Field<T | undefined> {
  return { ...field, absent: () => undefined };
}

/** `written` is the default as a file would give it. */
export function withDefault<T>(field: Field<T>, written: unknown): Field<T> {
  const schema = { ...field.schema, default: written };
  return { ...field, schema, absent: () => field.read(written) };
}

/** A value that can be read only once others are known, as a step needs the devices. */
export function readLater(schema: JsonSchema): Field<unknown> {
  return { schema, read: (value) => value };
}

export const text: Field<string> = {
  schema: { type: "string" },
  read(value) {
    if (typeof value === "string") return value;
    const remedy = typeof value === "object" ? undefined : message("field.notTextRemedy");
    return refuse(message("field.notText", { value: quote(value) }), remedy);
  },
};

/** What the user calls a device, a probe or an event. YAML reads a name such as 1 as a number. */
export const name: Field<string> = {
  schema: { type: ["string", "number"] },
  read(value) {
    const typed = typeof value === "object" ? "" : String(value);
    if (typed.trim() === "") refuse(message("field.notName", { value: quote(value) }));
    if (typed.length > LIMITS.nameLength) {
      refuse(message("field.nameTooLong", { nameLength: LIMITS.nameLength }));
    }
    return typed;
  },
};

export function flagIn(value: unknown): boolean | undefined {
  if (typeof value === "object") return undefined;
  if (spelt(String(value), ["true", "yes", "on"])) return true;
  return spelt(String(value), ["false", "no", "off"]) ? false : undefined;
}

export const flag: Field<boolean> = {
  schema: { type: "boolean" },
  read: (value) => flagIn(value) ?? refuse(message("field.notFlag", { value: quote(value) })),
};

/** One of a few words, in any letter case. `what` names one of them: "device type". */
export function keyword<const Word extends string>(
  what: Message,
  words: readonly Word[],
): Field<Word> {
  return {
    schema: { enum: words },
    read(value) {
      const typed = typeof value === "string" ? value : "";
      const cause = message("field.notKeyword", { what, value: quote(value) });
      return (
        spelt(typed, words) ?? refuse(cause, suggest(typed, words, message("field.theChoices")))
      );
    },
  };
}

/** An empty value is an empty list, as when every item has been commented out. */
export function list<T>(item: Field<T>, most: number, items: Message): Field<T[]> {
  return {
    schema: { type: ["array", "null"], items: item.schema, maxItems: most },
    read(value) {
      if (value === null) return [];
      if (!Array.isArray(value)) {
        refuse(
          message("field.notList", { items, value: quote(value) }),
          message("field.notListRemedy"),
        );
      }
      checkCount(value.length, most, items);
      return readEach(value.entries(), item.read).map(([, result]) => result);
    },
  };
}

/** Entries under names that the user chooses, `__proto__` included. */
export function named<T>(
  entry: Field<T>,
  most: number,
  entries: Message,
): Field<Record<string, T>> {
  return {
    schema: { type: ["object", "null"], additionalProperties: entry.schema, maxProperties: most },
    read(value) {
      const typed = Object.entries(mapping(value, message("field.byName", { entries })));
      checkCount(typed.length, most, entries);
      return Object.fromEntries(
        readEach(typed, (each, key) => {
          name.read(key);
          return entry.read(each);
        }),
      );
    },
  };
}

/** Fixed keys, in any letter case. `what` names the whole: "a probe". */
export function section<S extends Shape>(what: Message, shape: S): Field<Values<S>> {
  const fields = Object.entries(shape);
  const keys = Object.keys(shape);
  return {
    schema: {
      type: "object",
      properties: Object.fromEntries(fields.map(([key, field]) => [key, field.schema])),
      required: fields.filter(([, field]) => !field.absent).map(([key]) => key),
      additionalProperties: false,
    },
    read(value) {
      const given = new Map<string, unknown>();
      readEach(Object.entries(mapping(value, what)), (each, typed) => {
        const key = spelt(typed, keys) ?? refuseKey(typed, keys, what);
        if (given.has(key))
          refuse(message("field.keyTwice", { key }), message("field.givenTwiceRemedy"));
        given.set(key, each);
      });
      const values = readEach(fields, (field, key) => {
        if (given.has(key)) return field.read(given.get(key));
        if (field.absent) return field.absent();

        return refuse(message("field.missing", { key, what }), howToAdd(field));
      });
      return Object.fromEntries(values) as Values<S>;
    },
  };
}

function howToAdd({ purpose, schema }: Field<unknown>): Message | undefined {
  if (typeof purpose === "object") return message("field.addIt", { purpose });
  const described = schema.description?.toString().replace(/^./, (first) => first.toLowerCase());
  return described ? message("field.addItUnexplained", { purpose: described }) : undefined;
}

export function mapping(value: unknown, what: Message): Record<string, unknown> {
  if (value === null) return {};
  if (isMapping(value)) return value;
  const glued = typeof value === "string" && /:\S/.test(value);
  return refuse(
    message("field.expected", { what, value: quote(value) }),
    glued ? message("field.spaceAfterColon") : message("field.writePairs"),
  );
}

export function refuseKey(typed: string, keys: readonly string[], what: Message): never {
  return refuse(
    message("field.unknownKey", { typed: quote(typed), what }),
    suggest(typed, keys, message("field.itsKeys")),
  );
}

function checkCount(count: number, most: number, things: Message): void {
  if (count > most)
    refuse(message("field.tooMany", { count: grouped(count), things, most: grouped(most) }));
}
