import { bench } from "../state/store.js";
import { label } from "./labels.js";
import { common } from "./words.js";

/** The devices that are wired to the pin of that interrupt line, or else the line. */
export function sourceOf(line: string): string {
  const wired = Object.entries(bench.value?.scenario.devices ?? {}).filter(
    ([, { type, ...keys }]) =>
      line === "uart" ? type === "serial" : Object.values(keys).includes(line),
  );
  if (wired.length > 0) return wired.map(([name]) => label().device(name)).join(", ");
  if (line === "worker") return common().worker;
  return /^(timer\d|tick)$/.test(line) ? common().timer : line;
}
