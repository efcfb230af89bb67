// Reads `expect`: paths into the report, and what should be found there.

import type { Expected } from "../engine/scenario.js";
import { message } from "../messages/message.js";
import { nearMiss, shorten } from "../spelling.js";
import {
  about,
  type Field,
  flag,
  isMapping,
  list,
  name,
  named,
  optional,
  readLater,
  section,
} from "./field.js";
import { LIMITS } from "./limits.js";
import { quote, readEach, refuse } from "./mistake.js";
import { duration, number } from "./quantity.js";
import { continuesWith, readReportPath } from "./report-path.js";

const TEXT_PATH = /^serial$|\.(text|message|running|type)$/;

/** A time in the report is a number of milliseconds, but may be written as any other duration. */
const time: Field<number> = {
  schema: { type: ["number", "string"] },
  read: (value) => (typeof value === "number" ? value : duration(undefined, "ms").read(value)),
};

const mark: Field<string> = {
  schema: name.schema,
  read: (value) => (typeof value === "string" ? value : name.read(value)),
};

const line: Field<string> = {
  schema: mark.schema,
  read(value) {
    const text = mark.read(value).replaceAll("\r", "");
    if (!text.includes("\n")) return text;
    return refuse(message("expect.lineBreak"), message("expect.lineBreakRemedy"));
  },
};

const condition = (limit: Field<number>) =>
  section(message("expect.anExpectation"), {
    min: optional(about("The least that passes.", limit)),
    max: optional(about("The most that passes.", limit)),
    contains: optional(
      about("Must appear, in this order.", list(mark, LIMITS.steps, message("nouns.texts"))),
    ),
    lines: optional(
      about("Whole lines, in this order.", list(line, LIMITS.steps, message("nouns.lines"))),
    ),
    only: optional(about("With true, there may be no other line.", flag)),
  });

const entries = named(
  readLater({ anyOf: [{ type: ["string", "number", "boolean"] }, condition(time).schema] }),
  LIMITS.entries,
  message("nouns.expectations"),
);

export const expectations: Field<Record<string, Expected>> = {
  schema: entries.schema,
  read(value) {
    const expect = new Map<string, Expected>();
    readEach(Object.entries(entries.read(value)), (expected, typed) => {
      checkNotNested(expected, typed);
      const { path, isList } = readReportPath(typed);
      if (expect.has(path))
        refuse(
          message("field.givenTwice", { name: quote(path) }),
          message("field.givenTwiceRemedy"),
        );
      const wanted = readExpected(expected, path);
      if (isList && !(typeof wanted === "object" && "contains" in wanted)) {
        refuse(
          message("expect.isList", { path: quote(path) }),
          message("expect.isListRemedy", { path }),
        );
      }
      expect.set(path, wanted);
    });
    return Object.fromEntries(expect);
  },
};

function readExpected(value: unknown, path: string): Expected {
  const isTime = /Ms(\.(?!count$)\w+)?$/.test(path);
  if (!TEXT_PATH.test(path)) checkNoSign(value);
  if (typeof value === "string" && isTime) return time.read(value);
  if (typeof value === "string") return TEXT_PATH.test(path) ? value : unquoted(value);
  if (typeof value === "number" || typeof value === "boolean") return value;
  const forms = message("expect.forms");
  if (!isMapping(value)) refuse(message("expect.notValue", { value: quote(value) }), forms);

  const { min, max, contains, lines, only } = condition(isTime ? time : number()).read(value);
  const bounded = min !== undefined || max !== undefined;
  if (lines && (contains || bounded)) refuse(message("expect.linesWithOthers"), forms);
  if (only !== undefined && !lines) {
    refuse(message("expect.onlyWithoutLines"), message("expect.onlyWithoutLinesRemedy"), ["only"]);
  }
  if (lines && !TEXT_PATH.test(path)) {
    refuse(message("expect.notText", { path: quote(path) }), forms, ["lines"]);
  }
  if (lines && only) return { lines, only };
  if (lines?.length) return { lines };
  if (contains && bounded) refuse(message("expect.containsWithBound"), forms);
  if (contains?.length) return { contains };
  if (!bounded) refuse(message("expect.nothing"), forms);
  if (min !== undefined && max !== undefined && min > max) {
    refuse(message("expect.emptyRange", { min, max }), message("expect.emptyRangeRemedy"));
  }
  return { ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
}

/** People often write "< 5", which the format does not have. */
function checkNoSign(value: unknown): void {
  const [, sign, bound] = /^([<>≤≥])=? *(\d.*)$/.exec(typeof value === "string" ? value : "") ?? [];
  if (sign && bound) {
    const key = "<≤".includes(sign) ? "max" : "min";
    refuse(message("expect.sign"), message("expect.signRemedy", { key, bound: shorten(bound) }));
  }
}

/** People also write a path as nested keys, which the format does not have. */
function checkNotNested(value: unknown, path: string): void {
  const [[key, inner] = []] = isMapping(value) ? Object.entries(value) : [];
  if (key === undefined || nearMiss(key, ["min", "max", "contains", "lines", "only"])) return;
  if (isMapping(inner) || continuesWith(path, key)) {
    const longer = `${path}.${key}${isMapping(inner) ? ".…" : ""}`;
    refuse(message("expect.nested"), message("common.didYouMeanThis", { line: quote(longer) }));
  }
}

/** "5", "0,5" and "true" as what they say, since no figure in the report is text. */
function unquoted(text: string): string | number | boolean {
  if (/^[+-]?\d+([.,]\d+)?$/.test(text)) return number().read(text);
  return text === "true" || text === "false" ? text === "true" : text;
}
