import { type Document, isMap, parseDocument } from "yaml";
import { spelt } from "../../spelling.js";

function keyOf({ contents }: Document, key: string): string | undefined {
  return isMap(contents)
    ? spelt(
        key,
        contents.items.map((pair) => String(pair.key)),
      )
    : undefined;
}

/**
 * An exercise's `updated` text with the `seed` of the student's `own`, which is their variant.
 * Undefined if the file is no exercise, or if that changes nothing.
 */
export function withVariantOf(own: string, updated: string, name: string): string | undefined {
  if (!/\.ya?ml$/i.test(name)) return undefined;
  const [before, after] = [parseDocument(own), parseDocument(updated)];
  const seed = before.get(keyOf(before, "seed"));
  const key = keyOf(after, "seed") ?? "seed";
  const isExercise = after.errors.length === 0 && keyOf(after, "exercise") !== undefined;
  if (!isExercise || seed === undefined || seed === after.get(key)) return undefined;
  after.set(key, seed);
  return after.toString({ lineWidth: 0 });
}
