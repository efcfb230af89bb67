// Some errors arrive as English text alone: those of a parser or a JavaScript engine, and faults.
// This is the one place that reads such a text, to find the code and the data that it stands for.
import { AREAS } from "./areas.js";
import { holesOf } from "./holes.js";
import { type Message, PLACEHOLDER, type Templates, type Value } from "./template.js";

/**
 * The first message of `area` whose English is `text`. So in English it gives `text` back exactly.
 * `read` may recognise a value in its turn, or give undefined if this cannot be the message.
 */
export function recognise(
  area: keyof typeof AREAS,
  text: string,
  read: (value: string, name: string) => Value | undefined = (value) => value,
): Message | undefined {
  for (const [key, { en }] of Object.entries<Templates[string]>(AREAS[area])) {
    const parts = en.split(PLACEHOLDER);
    const pieces = parts.filter((_, index) => index % 2 === 0);
    const names = parts.filter((_, index) => index % 2 === 1);
    const holes = holesOf(text, pieces);
    if (!holes) continue;
    const data = Object.fromEntries(names.map((name, at) => [name, read(holes[at] ?? "", name)]));
    if (Object.values(data).includes(undefined)) continue;
    const found = { code: `${area}.${key}`, data: data as Record<string, Value> };
    // A name that stands twice must have had the same value both times.
    if (names.every((name, at) => holes[at] === holes[names.indexOf(name)])) return found;
  }
  return undefined;
}
