import { concat, type Message, message, type Value, word } from "../messages/message.js";
import { type CodedProblem, InputError, type Problem, toProblem } from "../problem.js";
import { shorten } from "../spelling.js";

/** The keys and list indices that lead from the top of a scenario to one of its values. */
export type Path = readonly (string | number)[];

/** What is wrong with a value, before it is known which line or flag the value came from. */
export interface Mistake {
  path: Path;
  cause: Message;
  remedy?: Message;
}

/** More than these at once would bury the first, which is often the cause of the rest. */
const MOST_MISTAKES = 10;

export class Mistakes extends Error {
  constructor(readonly list: Mistake[]) {
    super(word(list[0]?.cause ?? "", "en"));
  }
}

/** Gives up on the value being read, or on what lies at `path` inside it. */
export function refuse(cause: Message, remedy?: Message, path: Path = []): never {
  throw new Mistakes([{ path, cause, remedy }]);
}

/** Reads what lies under `key`. A mistake gains its path on the way out, so readers carry none. */
export function within<T>(key: string | number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    throw new Mistakes(error.list.map((mistake) => ({ ...mistake, path: [key, ...mistake.path] })));
  }
}

/** Like `map`, but goes on after a mistake, so that one run shows several. */
export function readEach<Key extends string | number, Value, Result>(
  entries: Iterable<readonly [Key, Value]>,
  read: (value: Value, key: Key) => Result,
): [Key, Result][] {
  const results: [Key, Result][] = [];
  const mistakes: Mistake[] = [];
  for (const [key, value] of entries) {
    try {
      results.push([key, within(key, () => read(value, key))]);
    } catch (error) {
      if (!(error instanceof Mistakes)) throw error;
      if (mistakes.push(...error.list) >= MOST_MISTAKES) break;
    }
  }
  if (mistakes.length > 0) throw new Mistakes(mistakes.slice(0, MOST_MISTAKES));
  return results;
}

/** Runs a reader, and turns its mistakes into an `InputError`, each placed by `place`. */
export function explained<T>(
  read: () => T,
  place: (mistake: Mistake) => Problem | CodedProblem = byPath,
): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Mistakes ? new InputError(error.list.map(place)) : error;
  }
}

/** Places a mistake by its path alone, written as `--set` takes it. */
export function byPath({ path, cause, remedy }: Mistake): Problem {
  const dotted = path.map((key) => shorten(String(key))).join(".");
  return toProblem({ cause: dotted ? concat(dotted, ": ", cause) : cause, remedy });
}

/** A value as a message shows it: short, and on one line. */
export function quote(value: unknown): Value {
  if (value === null || value === undefined) return message("common.nothing");
  if (Array.isArray(value)) return message("common.aList");
  if (typeof value === "object") return message("common.aMapping");
  return typeof value === "string" ? JSON.stringify(shorten(value)) : String(value);
}
