// `--set path=value`: a change to the plain data, made before any of it is checked.
import { concat, message } from "../messages/message.js";
import { coded, InputError, type Problem, toProblem } from "../problem.js";
import { nearMiss, shorten, spelt, suggest } from "../spelling.js";
import { isMapping, mapping } from "./field.js";
import { LIMITS } from "./limits.js";
import { byPath, explained, type Mistake, type Path, quote, refuse, within } from "./mistake.js";
import { plainData } from "./plain.js";
import { readSource } from "./source.js";

export interface Override {
  path: string[];
  value: unknown;
  /** Says that a mistake comes from this change. Its path starts at the top of the scenario. */
  place(mistake: Mistake): Problem;
}

/** Sections whose keys the user chose, where letter case counts and a new key may be a typo. */
const NAMED = ["params", "devices", "probes", "checks", "deadlines", "controls"];

/** `option` is the one that the user typed before the assignment. Throws `InputError`. */
export function parseOverride(assignment: string, option = "--set"): Override {
  const flag = `${option} ${shorten(assignment)}`;
  const [, target = "", written = ""] = /^([^=]*)=(.*)$/s.exec(assignment.normalize("NFC")) ?? [];
  const path = parsePath(target);
  if (!path) {
    throw new InputError({
      cause: message("scenario.notAssignment", { flag }),
      remedy: message("scenario.notAssignmentRemedy"),
    });
  }
  try {
    return { path, value: readSource(written, undefined, path).value, place: byFlag(flag, path) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems
        .map(coded)
        .map(({ cause, remedy }) => ({ cause: concat(flag, ": ", cause), remedy })),
    );
  }
}

/** "timeline.0.at" or "timeline[0].at" as its keys. Undefined if it is not a path. */
export function parsePath(typed: string): string[] | undefined {
  const path = typed
    .trim()
    .replace(/\[(\d+)\]/g, ".$1")
    .split(".");
  return path.includes("") || path.length > LIMITS.nesting ? undefined : path;
}

export function paramOverrides(params: Record<string, unknown>): Override[] {
  const given = explained(() =>
    within("params", () => mapping(plainData(params), message("nouns.params"))),
  );
  return Object.entries(given).map(([name, value]) => ({
    place: byFlag(`params.${shorten(name)}`, ["params", name]),
    path: ["params", name],
    value,
  }));
}

/** A copy of `scenario` with the change made. Throws `InputError`. */
export function applyOverride(scenario: unknown, { path, value, place }: Override): unknown {
  const top = path[0]?.toLowerCase() ?? "";

  const change = (old: unknown, rest: string[], depth: number): unknown => {
    const [typed] = rest;
    if (typed === undefined) return value;
    const here = path.slice(0, depth).join(".") || message("scenario.theScenario");
    const parent = old ?? (depth === 1 && top === "timeline" ? [] : {});
    if (Array.isArray(parent)) {
      const index = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
      // One past the end adds an item, but only a whole one.
      if (!(index < parent.length || (index === parent.length && rest.length === 1))) {
        refuse(
          message("scenario.noItem", { here, typed: quote(typed) }),
          message("scenario.noItemRemedy", { count: parent.length }),
        );
      }
      return parent.toSpliced(index, 1, change(parent[index], rest.slice(1), depth + 1));
    }
    if (!isMapping(parent))
      refuse(message("scenario.notMapping", { here, parent: quote(parent), typed: quote(typed) }));
    const [key, used] = keyFor(rest, parent, depth === 1 ? top : "", top === "params" && depth > 0);
    const child = Object.hasOwn(parent, key) ? parent[key] : undefined;
    return { ...parent, [key]: change(child, rest.slice(used), depth + used) };
  };
  return explained(() => change(scenario, path, 0), place);
}

/** The key of `parent` that the start of `rest` means, and how many segments it takes up. */
function keyFor(
  rest: string[],
  parent: Record<string, unknown>,
  section: string,
  inParams: boolean,
): [string, number] {
  const keys = Object.keys(parent);
  const [typed = ""] = rest;
  if (section === "expect") {
    const bounded = spelt(rest.slice(0, -1).join("."), keys);
    if (bounded && isMapping(parent[bounded])) return [bounded, rest.length - 1];
    return [spelt(rest.join("."), keys) ?? rest.join("."), rest.length];
  }
  if (!inParams && !NAMED.includes(section)) return [spelt(typed, keys) ?? typed, 1];
  // A name may have dots of its own.
  for (let used = rest.length; used > 0; used--) {
    const name = rest.slice(0, used).join(".");
    if (Object.hasOwn(parent, name)) return [name, used];
  }
  const meant = nearMiss(typed, keys);
  if (inParams && meant !== undefined) {
    refuse(
      message("scenario.unknownParam", { param: quote(typed) }),
      message("common.didYouMean", { meant }),
    );
  }
  // A new entry may be given whole, or begun with its type. Otherwise the name is a typo.
  if (section === "devices" && rest.length > 1 && !spelt(rest[1] ?? "", ["type"])) {
    refuse(
      message("devices.unknown", { name: quote(typed) }),
      suggest(typed, keys, message("devices.theDevices")),
    );
  }
  if (section === "checks" && rest.length > 1 && meant !== undefined) {
    refuse(
      message("checks.unknownCheck", { typed: quote(typed) }),
      message("common.didYouMean", { meant }),
    );
  }
  return [typed, 1];
}

/** The params to which the overrides give a value of their own. */
export function chosenParams(overrides: Override[]): Record<string, unknown> {
  const chosen = overrides.flatMap(({ path: [top = "", ...name], value }): [string, unknown][] => {
    if (!spelt(top, ["params"])) return [];
    if (name.length > 0) return [[name.join("."), value]];
    return isMapping(value) ? Object.entries(value) : [];
  });
  return Object.fromEntries(chosen);
}

/** Where the mistake lies inside the value at `path`. Undefined if it lies elsewhere. */
export function pathInside(path: Path, mistake: Mistake): Path | undefined {
  // One key may have dots of its own, so the two paths may differ in length.
  const dotted = (keys: Path): string => `${keys.join(".").toLowerCase()}.`;
  const last = mistake.path.findIndex((_, index) =>
    dotted(mistake.path.slice(0, index + 1)).startsWith(dotted(path)),
  );
  return last < 0 ? undefined : mistake.path.slice(last + 1);
}

/** `--set isr=heavy` is refused as an unknown key, when it most likely meant a param. */
export function asParam(mistake: Mistake, scenario: unknown): Mistake {
  const params = isMapping(scenario) && scenario.params;
  const name = isMapping(params) && spelt(mistake.path.join("."), Object.keys(params));
  return name ? { ...mistake, remedy: message("scenario.meantParam", { name }) } : mistake;
}

function byFlag(flag: string, path: Path): Override["place"] {
  return (mistake) => {
    const repeatsFlag = path.join(".").toLowerCase() === mistake.path.join(".").toLowerCase();
    const { cause, remedy } = repeatsFlag ? mistake : coded(byPath(mistake));
    return toProblem({ cause: concat(flag, ": ", cause), remedy });
  };
}
