// An error is a code with data. It gets its words where the reader's language is known.
import { AREAS } from "./areas.js";
import { withDecimalMark } from "./decimal-mark.js";
import {
  type Grouped,
  LANGUAGES,
  type Language,
  type Message,
  PLACEHOLDER,
  type Placeholders,
  type Templates,
  type Value,
} from "./template.js";

export type { Language, Message, Value };

type Areas = typeof AREAS;

/** An area and one of its messages, as in "system.diskFull". */
export type Code = { [Area in keyof Areas]: `${Area}.${keyof Areas[Area] & string}` }[keyof Areas];

type NamesIn<C> = C extends `${infer Area extends keyof Areas}.${infer Key}`
  ? Areas[Area] extends Record<Key, Record<Language, infer Template>>
    ? Placeholders<Template>
    : never
  : never;

export type DataOf<C> = [NamesIn<C>] extends [never] ? [] : [data: Record<NamesIn<C>, Value>];

export function message<C extends Code>(code: C, ...[data]: DataOf<C>): Message {
  return data ? { code, data } : { code };
}

/** Values that are the same in every language, or messages, one after the other. */
export function concat(...text: Value[]): Message {
  return message("common.text", { text });
}

export function joined(values: readonly Value[], separator: Value): Message {
  return concat(...values.flatMap((value, index) => (index > 0 ? [separator, value] : [value])));
}

export function grouped(count: number): Grouped {
  return { grouped: count };
}

export function hasCode(value: Message | undefined, code: Code): boolean {
  return value?.code === code;
}

/** The message with `edit` applied to each text in its data, however deep. */
export function editTexts({ code, data }: Message, edit: (text: string) => string): Message {
  const edited = (value: Value): Value => {
    if (typeof value === "string") return edit(value);
    if (typeof value === "number" || "grouped" in value) return value;
    return "code" in value ? editTexts(value, edit) : value.map(edited);
  };
  const entries = Object.entries(data ?? {}).map(([name, value]) => [name, edited(value)]);
  return data ? { code, data: Object.fromEntries(entries) } : { code };
}

export function word(value: Value, language: Language): string {
  if (typeof value === "number") return withDecimalMark(value, language);
  if (typeof value !== "object") return String(value);
  if ("grouped" in value) return value.grouped.toLocaleString(language);
  if (!("code" in value)) return value.map((part) => word(part, language)).join("");
  const [area, key = ""] = value.code.split(".");
  const templates: Templates | undefined = AREAS[area as keyof Areas];
  // A page that was left open may hear from a newer server.
  const template = templates?.[key]?.[language] ?? value.code;
  // Text and names alternate, so a name is at each odd index.
  return template.split(PLACEHOLDER).reduce((before, part, index) => {
    if (index % 2 === 0) return before + part;
    const inner = value.data?.[part] ?? "";
    const text = word(inner, language);
    return language === "es" && typeof inner === "object" ? contract(before, text) : before + text;
  }, "");
}

/** For a reader whose language is not known, as in a plain HTTP refusal. */
export const inEveryLanguage = (value: Value): string =>
  `${LANGUAGES.map((language) => word(value, language)).join("\n\n")}\n`;

/** Spanish writes "de el" as "del", and "a el" as "al". */
function contract(before: string, phrase: string): string {
  if (!phrase.startsWith("el ") || !/(^| )(de|a) $/.test(before)) return before + phrase;
  return `${before.trimEnd()}${phrase.slice(1)}`;
}
