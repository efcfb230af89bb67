import { isMap, parseDocument } from "yaml";
import { editYaml } from "../edit-yaml.js";
import { keyIn } from "../yaml-keys.js";

/**
 * An exercise's `updated` text with the `seed` of the student's `own`, which is their variant.
 * Undefined if the file is no exercise, or if that changes nothing.
 */
export function withVariantOf(own: string, updated: string, name: string): string | undefined {
  if (!/\.ya?ml$/i.test(name)) return undefined;
  const { document, write } = editYaml(updated);
  const [before, after] = [parseDocument(own).contents, document.contents];
  if (!isMap(before) || !isMap(after) || document.errors.length > 0) return undefined;
  const seed = before.get(keyIn(before, "seed"));
  const key = keyIn(after, "seed");
  const isExercise = document.has(keyIn(after, "exercise"));
  if (!isExercise || seed === undefined || seed === after.get(key)) return undefined;
  document.set(key, seed);
  return write();
}
