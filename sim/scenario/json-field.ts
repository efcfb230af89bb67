// Fields for JSON that a program wrote: messages and stored files. Unlike those for what people
// type (field.ts), they convert nothing and guess nothing, and no editor needs their schemas.
import { grouped, joined, type Message, message } from "../messages/message.js";
import { type Field, isMapping, refuseKey, type Shape, type Values } from "./field.js";
import { Mistakes, quote, readEach, refuse } from "./mistake.js";

export { optional, withDefault } from "./field.js";

export type ValueOf<F extends Field<unknown>> = ReturnType<F["read"]>;

type OptionalKeys<T> = { [Key in keyof T]: undefined extends T[Key] ? Key : never }[keyof T];
type WithOptional<T> = Omit<T, OptionalKeys<T>> & Partial<T>;

export const reader = <T>(read: (value: unknown) => T): Field<T> => ({ schema: {}, read });

/** Any value that passes `test`. `expected` completes "Expected …". */
export function matching<T>(expected: Message, test: (value: unknown) => boolean): Field<T> {
  return reader((value) =>
    test(value)
      ? (value as T)
      : refuse(message("field.expected", { what: expected, value: quote(value) })),
  );
}

export const anything = matching<unknown>(message("field.anyValue"), () => true);
export const boolean = matching<boolean>(
  message("field.trueOrFalse"),
  (value) => typeof value === "boolean",
);

/** `min` and `max` bound its length. */
export function string({ min = 0, max = Infinity } = {}): Field<string> {
  const length = max < Infinity ? message("field.ofLength", { min, max: grouped(max) }) : "";
  const fits = (text: string): boolean => text.length >= min && text.length <= max;
  return matching(
    message("field.text", { length }),
    (value) => typeof value === "string" && fits(value),
  );
}

export function number({ min = -Infinity, max = Infinity, whole = false } = {}): Field<number> {
  const range = [
    min > -Infinity ? message("field.from", { min }) : "",
    max < Infinity ? message("field.upTo", { max }) : "",
  ];
  const isNumber = whole ? Number.isSafeInteger : Number.isFinite;
  return matching(
    message(whole ? "field.wholeNumber" : "field.number", { range }),
    (value) => isNumber(value) && Number(value) >= min && Number(value) <= max,
  );
}

export function oneOf<const T>(...choices: T[]): Field<T> {
  const expected = joined(
    choices.map((choice) => JSON.stringify(choice)),
    message("common.or"),
  );
  return matching(expected, (value) => choices.includes(value as T));
}

export function nullable<T>(field: Field<T>): Field<T | null> {
  return reader((value) => (value === null ? null : field.read(value)));
}

/** A value that one of `fields` accepts, as it was given. */
export function either<F extends Field<unknown>[]>(expected: Message, ...fields: F) {
  return matching<ValueOf<F[number]>>(expected, (value) =>
    fields.some((field) => tryRead(field, value) !== undefined),
  );
}

const anyArray = matching<unknown[]>(message("common.aList"), Array.isArray);
const anyObject = matching<Record<string, unknown>>(message("field.anObject"), isMapping);

export function array<T>(item: Field<T>): Field<T[]> {
  return reader((value) =>
    readEach(anyArray.read(value).entries(), item.read).map(([, each]) => each),
  );
}

/** Entries under any keys, `__proto__` included. */
export function record<T>(entry: Field<T>): Field<Record<string, T>> {
  return reader((value) =>
    Object.fromEntries(readEach(Object.entries(anyObject.read(value)), entry.read)),
  );
}

/** Drops unknown keys, which a later release may have stored. An absent optional key stays absent. */
export function object<S extends Shape>(shape: S): Field<WithOptional<Values<S>>> {
  return reader((value) => {
    const given = anyObject.read(value);
    const entries = readEach(Object.entries(shape), (field, key) => {
      if (Object.hasOwn(given, key)) return field.read(given[key]);
      return field.absent ? field.absent() : refuse(message("field.fieldMissing"));
    });
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Values<S>;
  });
}

/** Refuses unknown keys, which in a message are most likely misspelt. */
export function strictObject<S extends Shape>(shape: S): Field<WithOptional<Values<S>>> {
  const keys = Object.keys(shape);
  const { read } = object(shape);
  return reader((value) => {
    const unknown = Object.keys(anyObject.read(value)).find((key) => !keys.includes(key));
    if (unknown === undefined) return read(value);
    if (keys.length > 0) refuseKey(unknown, keys, message("field.thisObject"));
    return refuse(message("field.noFields", { unknown: quote(unknown) }));
  });
}

function tryRead<T>(field: Field<T>, value: unknown): T | undefined {
  try {
    return field.read(value);
  } catch (error) {
    if (error instanceof Mistakes) return undefined;
    throw error;
  }
}

/** Undefined if `text` is not JSON, or does not fit. To say why, use `explained` and `read`. */
export function tryParse<T>(field: Field<T>, text: string): T | undefined {
  try {
    return tryRead(field, JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
