// Makes C++ of a sketch: joins its tabs, and declares each function that is used above its definition.
import { type Declaration, declarationsIn, namesIn } from "./declarations.js";

export interface Tab {
  /** The compiler's. */
  path: string;
  text: string;
}

interface Placed extends Declaration {
  path: string;
}

/** Far more than a real sketch takes. Past it, the compiler says which function needs a prototype. */
const MOST_STEPS = 20_000;
const WIDEST_INDENT = 200;

const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

/** What follows it has that place for the compiler. */
function placeMarker({ path, line, indent }: Pick<Placed, "path" | "line" | "indent">): string {
  const spaces = " ".repeat(Math.min(Math.max(indent, 0), WIDEST_INDENT));
  return `\n#line ${line} ${JSON.stringify(path)}\n${spaces}`;
}

/** A file that has the main file's `setup` or `loop` again is no tab, but another sketch in its folder. */
export function isTabOf(mainText: string): (text: string) => boolean {
  const defined = entryPointsIn(mainText);
  return (text) => !entryPointsIn(text).some((name) => defined.includes(name));
}

function entryPointsIn(text: string): string[] {
  return declarationsIn(withPlainBreaks(text))
    .all.flatMap(({ definition }) => definition?.name ?? [])
    .filter((name) => name === "setup" || name === "loop");
}

/** Every line and column stays that of its tab. */
export function joinTabs(tabs: Tab[]): string {
  const read = tabs.map(({ path, text }) => {
    const plain = withPlainBreaks(text);
    const { all, inMacros } = declarationsIn(plain);
    return { path, plain, inMacros, declarations: all.map((each) => ({ ...each, path })) };
  });
  const prototypes = placePrototypes(
    read.flatMap(({ declarations }) => declarations),
    new Set(read.flatMap(({ inMacros }) => inMacros)),
  );
  const texts = read.map(({ path, plain, declarations }) => {
    let [text, copied] = [placeMarker({ path, line: 1, indent: 0 }), 0];
    for (const user of declarations) {
      const needed = prototypes.get(user);
      if (!needed) continue;
      text +=
        plain.slice(copied, user.start) + needed.map(prototypeOf).join("") + placeMarker(user);
      copied = user.start;
    }
    return `${text}${plain.slice(copied)}\n`;
  });
  return `#include <Arduino.h>${texts.join("")}`;
}

/** A mistake in it is reported at the definition. */
const prototypeOf = (defined: Placed): string =>
  `${placeMarker(defined)}${defined.definition?.head};`;

/**
 * By a declaration, the functions to declare just above it. That is as late as can be, so the types
 * of their parameters have the best chance of being known.
 */
function placePrototypes(declarations: Placed[], inMacros: Set<string>): Map<Placed, Placed[]> {
  const undeclared = new Map<string, Set<Placed>>();
  for (const each of declarations) {
    // A default argument may be given only once. Arduino declares no such function either.
    if (!each.definition || each.definition.head.includes("=")) continue;
    const { name } = each.definition;
    undeclared.set(name, (undeclared.get(name) ?? new Set()).add(each));
  }
  const hidden = [...inMacros].filter((name) => undeclared.has(name));
  const typesToCome = new Set(declarations.flatMap(({ type }) => type ?? []));
  // A member or a variable may have the name of a function whose types are not known yet.
  const isReady = ({ definition }: Placed): boolean =>
    !namesIn(definition?.head ?? "").some((name) => typesToCome.has(name));
  const placed = new Map<Placed, Placed[]>();
  let steps = 0;
  for (const user of declarations) {
    undeclared.get(user.definition?.name ?? "")?.delete(user);
    // Any function may call one through a macro.
    const names = new Set([...user.names, ...(user.definition ? hidden : [])]);
    const named = [...names].flatMap((name) => [...(undeclared.get(name) ?? [])]);
    steps += named.length + (user.definition ? hidden.length : 0);
    if (steps > MOST_STEPS) break;
    const needed = named.filter(isReady);
    if (needed.length > 0) placed.set(user, needed);
    typesToCome.delete(user.type ?? "");
    if (user.isConditional) continue;
    for (const each of needed) undeclared.get(each.definition?.name ?? "")?.delete(each);
  }
  return placed;
}
