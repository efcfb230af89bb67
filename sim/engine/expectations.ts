import { unexpectedFailures } from "./checks/verdict.js";
import { LineMatch } from "./line-match.js";
import type { ExpectationReport, Report } from "./report.js";
import type { Expected } from "./scenario.js";
import { SerialMatch } from "./serial-match.js";

/** Allows for floating-point rounding. It is far below one clock cycle. */
const TOLERANCE = 1e-12;

type Measured = Omit<Report, "expectations">;

/** The value at a dotted path, or null. A list's `count` includes the entries that it left out. */
export function valueAt(report: Measured, path: string): unknown {
  let value: unknown = report;
  let rest = path.split(".");
  let parent = "";
  while (rest.length > 0) {
    if (typeof value !== "object" || value === null) return null;
    const holder = value as Record<string, unknown>;
    if (Array.isArray(value) && rest.length === 1 && rest[0] === "count") {
      const omitted: Record<string, number> = report.omitted;
      return (
        value.length + (holder === report[parent as keyof Measured] ? (omitted[parent] ?? 0) : 0)
      );
    }
    // A name may itself have dots in it, so the longest key that is there wins.
    let used = rest.length;
    while (used > 0 && !Object.hasOwn(holder, rest.slice(0, used).join("."))) used--;
    if (used === 0) return null;
    parent = rest.slice(0, used).join(".");
    value = holder[parent];
    rest = rest.slice(used);
  }
  return value ?? null;
}

/** Looks for texts in order, with anything between them, in a stream too long to keep. */
class Sequence {
  private found = 0;

  constructor(private readonly wanted: readonly string[]) {}

  get complete(): boolean {
    return this.found === this.wanted.length;
  }

  see(text: unknown): void {
    if (!this.complete && composed(text) === this.wanted[this.found]) this.found++;
  }
}

type Mark = Report["marks"][number];

/** For the `max` of a statistic, the figures beside it that tell of what has not ended. */
const UNFINISHED: Record<string, string[]> = {
  responseMs: ["waitingMs", "runningMs"],
  waitMs: ["waitingMs"],
  latencyMs: ["waitingMs"],
  durationMs: ["runningMs"],
};

/**
 * Checks a run against its scenario's `expect`. Marks and serial output are matched as they come,
 * since the report keeps only their start.
 */
export class Expectations {
  private readonly marks: Sequence | undefined;
  private readonly serial: SerialMatch | LineMatch | undefined;
  /** The marks that an expectation names by number, once they have come. */
  private readonly numbered = new Map<number, Mark | undefined>();
  private markCount = 0;

  constructor(private readonly expect: Record<string, Expected>) {
    const { marks, serial } = expect;
    if (typeof marks === "object" && "contains" in marks) this.marks = new Sequence(marks.contains);
    if (typeof serial === "object" && "lines" in serial) this.serial = new LineMatch(serial);
    else if (serial !== undefined) this.serial = new SerialMatch(serial);
    for (const path of Object.keys(expect)) {
      const [list, index] = path.split(".");
      if (list === "marks") this.numbered.set(Number(index), undefined);
    }
  }

  seeMark(text: string, atMs: number): void {
    this.marks?.see(text);
    if (this.numbered.has(this.markCount)) this.numbered.set(this.markCount, { atMs, text });
    this.markCount++;
  }

  seeSerial(text: string): void {
    this.serial?.see(text);
  }

  check(report: Measured): ExpectationReport[] {
    return Object.entries(this.expect).map(([path, expected]) => {
      const value = valueAt(report, path) ?? this.omittedMark(path);
      const soFar = unfinishedBeside(report, path);
      if (soFar > Number(value) && isPast(soFar, expected)) {
        return { path, expected, actual: soFar, unfinished: true, ok: false };
      }
      const actual = Array.isArray(value) ? value.map(nameOfEntry) : value;
      const streamed = path === "marks" ? this.marks?.complete : undefined;
      const ok = path === "serial" && report.omitted.serial > 0 ? this.serial?.ok : streamed;
      return { path, expected, actual, ok: ok ?? meets(actual, expected) };
    });
  }

  private omittedMark(path: string): unknown {
    const [list, index, key] = path.split(".");
    const mark = list === "marks" ? this.numbered.get(Number(index)) : undefined;
    return mark?.[key as keyof Mark] ?? null;
  }
}

/** For a path such as "probes.alarm.responseMs.max": how long one that has not ended has taken. */
function unfinishedBeside(report: Measured, path: string): number {
  if (path === "maskedMs.max") return report.stillMaskedMs ?? 0;
  const [, owner, statistic = ""] = /^(.+)\.(\w+)\.max$/.exec(path) ?? [];
  const keys = (Object.hasOwn(UNFINISHED, statistic) && UNFINISHED[statistic]) || [];
  return Math.max(0, ...keys.map((key) => Number(valueAt(report, `${owner}.${key}`))));
}

/** Whether a time that can only grow is already more than the expectation allows. */
function isPast(ms: number, expected: Expected): boolean {
  const max = typeof expected === "object" && "max" in expected ? expected.max : expected;
  return typeof max === "number" && !meets(ms, { max });
}

/** What `contains` looks for in each kind of list. */
function nameOfEntry(entry: unknown): unknown {
  if (typeof entry !== "object" || entry === null) return entry;
  const { text, code, cause, message, type, what } = entry as Record<string, unknown>;
  return text ?? code ?? cause ?? message ?? type ?? what ?? entry;
}

/** Scenarios spell each accent as one character, however the firmware's file does. */
function composed(value: unknown): unknown {
  return typeof value === "string" ? value.normalize() : value;
}

function meets(found: unknown, expected: Expected): boolean {
  const actual = composed(found);
  if (typeof expected === "number" && typeof actual === "number") {
    return meets(actual, { min: expected, max: expected });
  }
  // YAML reads `marks.0.text: 42` as a number, though a mark is always text.
  if (typeof expected !== "object") return actual === expected || actual === String(expected);
  if ("contains" in expected) return contains(actual, expected.contains);
  if ("lines" in expected)
    return typeof actual === "string" && hasLines(actual, new LineMatch(expected));
  if (typeof actual !== "number") return false;
  const slack = Math.abs(actual) * TOLERANCE;
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = expected;
  return actual + slack >= min && actual - slack <= max;
}

function hasLines(text: string, match: LineMatch): boolean {
  for (const character of text) match.see(character);
  return match.ok;
}

function contains(actual: unknown, wanted: string[]): boolean {
  if (Array.isArray(actual)) {
    const sequence = new Sequence(wanted);
    for (const entry of actual) sequence.see(entry);
    return sequence.complete;
  }
  if (typeof actual !== "string") return false;
  let from = 0;
  return wanted.every((part) => {
    const at = actual.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

/**
 * Why a run fails: the paths of its failed expectations, then of the failed checks and missed
 * deadlines that no expectation names, and "faults" if one came that no expectation names.
 */
export function failedPaths(report: Report): string[] {
  const { expectations, faults } = report;
  const faultsExpected = expectations.some(({ path }) => path.split(".")[0] === "faults");
  return [
    ...expectations.filter(({ ok }) => !ok).map(({ path }) => path),
    ...unexpectedFailures(report).map(({ path }) => path),
    ...(faults.length > 0 && !faultsExpected ? ["faults"] : []),
  ];
}

/** Whether every expectation held, and nothing else went wrong that none of them names. */
export function passed(report: Report): boolean {
  return failedPaths(report).length === 0;
}
