import { grouped, message } from "../messages/message.js";
import { isMapping } from "./field.js";
import { LIMITS } from "./limits.js";
import { refuse, within } from "./mistake.js";

/**
 * A copy that shares nothing and survives JSON, with every accent composed (NFC), so that two
 * names that look the same are the same. Keys whose value is `undefined` are left out.
 */
export function plainData(original: unknown): unknown {
  let values = 0;

  const copy = (value: unknown, depth: number): unknown => {
    if (++values > LIMITS.values) {
      refuse(message("scenario.tooManyWithAliases", { values: grouped(LIMITS.values) }));
    }
    if (depth > LIMITS.nesting) {
      refuse(message("scenario.circular", { nesting: LIMITS.nesting }));
    }
    if (value === null || value === undefined) return null;
    if (typeof value === "boolean") return value;
    if (typeof value === "string") return value.normalize("NFC");
    if (typeof value === "number") {
      // Adding 0 turns -0 into 0, as JSON would.
      return Number.isFinite(value) ? value + 0 : refuse(message("scenario.notFinite", { value }));
    }
    if (Array.isArray(value)) {
      return Array.from(value, (item, index) => within(index, () => copy(item, depth + 1)));
    }
    if (!isMapping(value) || Object.prototype.toString.call(value) !== "[object Object]") {
      refuse(message("scenario.notData"));
    }
    return Object.fromEntries(
      Object.entries(value)
        .filter(([, each]) => each !== undefined)
        .map(([key, each]) => [key.normalize("NFC"), within(key, () => copy(each, depth + 1))]),
    );
  };
  return copy(original, 0);
}
