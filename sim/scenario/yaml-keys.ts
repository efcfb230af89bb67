// Finds a key in a YAML mapping that is being edited. A key that it lacks is returned as it was given.
import { isScalar, type Pair, type YAMLMap } from "yaml";
import { spelt } from "../spelling.js";

const nameOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);

/** As the file spells it, which may be in another letter case. */
export function keyIn(map: YAMLMap, key: string): string {
  const keys = map.items.map(nameOf);
  return keys.includes(key) ? key : (spelt(key, keys) ?? key);
}

export function exactKeyIn(map: YAMLMap, name: string): string {
  return map.items.map(nameOf).find((key) => key.normalize() === name.normalize()) ?? name;
}
