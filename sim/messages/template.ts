// What a message is, and how its template is filled in. This file knows no message by name.

export const LANGUAGES = ["en", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A sentence or a phrase that has no language yet. It is plain data, so it crosses threads and sockets. */
export interface Message {
  code: string;
  data?: Record<string, Value>;
}

/** Text is shown as it is, and a number with its reader's decimal mark. A list's values follow with no gap. */
export type Value = string | number | Message | Grouped | readonly Value[];

/** A number that is written as its reader's language does it: 10,000 or 10.000. */
export interface Grouped {
  grouped: number;
}

/** The messages of one area by code, each in every language. `{{name}}` stands for a value. */
export type Templates = Record<string, Record<Language, string>>;

/** The names that stand between {{ and }} in a template. */
export type Placeholders<Template> = Template extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

export const PLACEHOLDER = /\{\{(\w+)\}\}/g;
