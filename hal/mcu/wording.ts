/** Longer notes and messages are cut, so that firmware cannot fill the report with one. */
const LONGEST_TEXT = 2000;

function clipped(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

/** Any value as the text of a note. This may call the firmware's own `toString` or getters. */
export function asText(value: unknown): string {
  if (typeof value !== "object" || value === null) return clipped(String(value));
  try {
    const plain = Array.isArray(value) || value.toString === Object.prototype.toString;
    return clipped(plain ? String(JSON.stringify(value)) : String(value));
  } catch {
    return "[object]";
  }
}

/** A value as a fault quotes it. This calls none of the firmware's code. */
export function quoted(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(clipped(value));
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : clipped(String(value));
}

export function describeError(error: unknown): string {
  return error instanceof Error ? unmetered(asText(error)) : `exception: ${asText(error)}`;
}

/** V8 quotes the code that failed. Where that is the compiler's, it would mean nothing to anyone. */
function unmetered(message: string): string {
  if (!/\$m\d+\$/.test(message)) return message;
  return message
    .replace(/'[^']*\$m\d+\$[^']*'/, "'(…)'")
    .replace(
      /: .*\$m\d+\$.* is not (a function or its return value is not )?iterable/,
      ": (…) is not iterable",
    )
    .replace(/: .*\$m\d+\$.*?((\.[\w$#]+)*) is not /, ": (…)$1 is not ");
}
