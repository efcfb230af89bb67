// Parsing takes about a kilobyte of memory for each value, and seconds for each megabyte. So what
// is plainly too much is refused by counting, before the parser starts. The exact checks come after.

import { CST, Lexer } from "yaml";
import { grouped, message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { FEWER_STEPS, LIMITS } from "./limits.js";

/** A key at the start of a line, or in JSON one of the three that can hold much. */
const SECTION_START = /(?:^|"(?=(?:timeline|devices|params)"))(\w+)"?:/im;
const QUICK_TO_PARSE = 5000;
const BETWEEN_VALUES = ["space", "newline", "comment", "doc-mode", "block-scalar-header"];

/** Throws `InputError`. */
export function checkLimitsEarly(text: string, file?: string): void {
  checkEntries(text, file);
  // Neither a value nor a line is shorter than one character.
  if (text.length > Math.min(LIMITS.values, LIMITS.lines)) checkTokens(text, file);
}

/** Counts the one key that each step, and each device, has. */
function checkEntries(text: string, file?: string): void {
  const sections = text.replace(/#.*/g, "").split(SECTION_START);
  for (const [section, key, things] of [
    ["timeline", "at", "steps"],
    ["devices", "type", "devices"],
  ] as const) {
    const index = sections.findIndex((each) => each.toLowerCase() === section);
    const body = index < 0 ? "" : (sections[index + 1] ?? "");
    const count = body.match(new RegExp(`[\\s{,]"?${key}"?:`, "gi"))?.length ?? 0;
    if (count <= Math.max(LIMITS[things], QUICK_TO_PARSE)) continue;
    const cause = message("field.tooMany", {
      count: grouped(count),
      things: message(`nouns.${things}`),
      most: grouped(LIMITS[things]),
    });
    throw new InputError({ file, cause, remedy: things === "steps" ? FEWER_STEPS : undefined });
  }
}

function checkTokens(text: string, file?: string): void {
  const values = new ValueCounter();
  let line = 1;
  let isScalarText = false;
  for (const token of new Lexer().lex(text)) {
    // The lexer announces a scalar, and then gives its text, which may look like any token.
    if (!isScalarText) values.add(CST.tokenType(token));
    isScalarText = token === CST.SCALAR;
    if (values.count > LIMITS.values) {
      const cause = message("scenario.tooManyValues", { values: grouped(LIMITS.values) });
      const remedy = message("scenario.tooManyValuesRemedy", { fewerSteps: FEWER_STEPS });
      throw new InputError({ file, line, cause, remedy });
    }
    for (let at = token.indexOf("\n"); at >= 0; at = token.indexOf("\n", at + 1)) line++;
    if (line > LIMITS.lines + 1) {
      const cause = message("scenario.tooManyLines", { lines: grouped(LIMITS.lines) });
      throw new InputError({ file, cause, remedy: message("scenario.tooManyLinesRemedy") });
    }
  }
}

/** A key and its value count as one. A misplaced token counts too, since it costs as much. */
class ValueCounter {
  count = 0;
  private previous: CST.TokenType | null = null;
  private previousCounted = false;
  private openBrackets = 0;

  add(type: CST.TokenType | null): void {
    if (type !== null && BETWEEN_VALUES.includes(type)) return;
    this.previousCounted = this.counts(type);
    this.previous = type;
    if (this.previousCounted) this.count++;
  }

  private counts(type: CST.TokenType | null): boolean {
    const { previous } = this;
    if (type === "flow-seq-start" || type === "flow-map-start") this.openBrackets++;
    switch (type) {
      case "seq-item-ind":
        return true;
      case "map-value-ind":
        return !this.previousCounted || previous === type;
      case "comma":
        return previous === type;
      case "flow-seq-end":
      case "flow-map-end":
        if (this.openBrackets === 0) return true;
        this.openBrackets--;
        return false;
      default:
        return previous !== "map-value-ind" && previous !== "seq-item-ind";
    }
  }
}
