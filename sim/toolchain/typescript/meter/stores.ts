// A store to a shared place has a gap in it, between computing the value and writing it.
import type { AnyNode } from "acorn";
import { takesName, targetsOf } from "../syntax.js";
import { noteChange, noteStore } from "./changes.js";
import { LEVELS } from "./emitter.js";
import { isGlueStore } from "./glue.js";
import { targetText } from "./names.js";
import { allowOverride, mayOverride } from "./overrides.js";
import { COMPUTED, DOTTED, ELEMENTS, placeName, type RaceWindow, type Store } from "./races.js";
import type { Rewriter } from "./rewriter.js";

export const GAP_CYCLES = 2;

/** A variable, property or element that can be named twice with no effect repeated. */
interface Place {
  /** Evaluates the object and the key, and keeps them. */
  prepare: string[];
  text: string;
  object?: string;
  /** Absent for a variable and for a private field. */
  key?: string;
}

export function isGappedStore({ module }: Rewriter, node: AnyNode): boolean {
  if (node.type === "UpdateExpression") return module.variables.isShared(node.argument);
  if (node.type !== "AssignmentExpression") return false;
  const isShared = targetsOf(node.left).some((target) => module.variables.isShared(target));
  return isShared && !isGlueStore(module, node);
}

export function meterStore(rewriter: Rewriter, store: Store): string {
  if (!isGappedStore(rewriter, store)) return printUnshared(rewriter, store);
  const { module, emitter, locals } = rewriter;
  const target = store.type === "UpdateExpression" ? store.argument : store.left;
  const point = rewriter.point(store, targetText(module, target));
  const window = rewriter.races.windowClosedBy(store);
  const value = locals.temporary();
  const gap = emitter.pointExpression(point, GAP_CYCLES);

  if (store.type === "AssignmentExpression" && target.type.endsWith("Pattern")) {
    const left = rewriter.print(target);
    const counters = targetsOf(target).flatMap((each) => countStore(rewriter, each));
    return `(${left}=(${[`${value}=(0,${rewriter.operand(store.right)})`, gap, ...counters, ...noteChange(rewriter), value]}))`;
  }

  const place = keepPlace(rewriter, target);
  const counters = countStore(rewriter, target, place.key);
  const check = window ? [checkWindow(rewriter, window, place, point)] : [];
  const override =
    place.object && place.key && mayOverride(rewriter, target)
      ? [allowOverride(rewriter, place.object, place.key)]
      : [];
  const change =
    store.type === "UpdateExpression"
      ? noteChange(rewriter)
      : noteStore(rewriter, target, place, value);
  const write = (...compute: string[]) =>
    `${place.text}=(${[...compute, gap, ...check, ...counters, ...change, ...override, value]})`;
  const read = window ? openWindow(rewriter, window, place) : place.text;
  const sequence = (...steps: string[]) => `(${[...place.prepare, ...steps]})`;

  if (store.type === "UpdateExpression") {
    if (store.prefix) return sequence(write(`${value}=${read}`, `${value}${store.operator}`));
    const old = locals.temporary();
    return sequence(write(`${value}=${read}`, `${old}=${value}${store.operator}`), old);
  }

  const operator = store.operator.slice(0, -1);
  const right = printValue(rewriter, target, store.right, /^(|&&|\|\||\?\?)$/.test(operator));
  if (operator === "") {
    // The read may be in a branch that is not taken this time.
    const forget = window?.carried === false ? [`${partOf(rewriter, window, "entries")}=-1`] : [];
    return sequence(write(...forget, `${value}=${right}`));
  }
  if (!["&&", "||", "??"].includes(operator)) {
    return sequence(write(`${value}=${emitter.operate(read, operator, right)}`));
  }
  if (module.parentOf(store).type !== "ExpressionStatement") {
    return sequence(`${read}${operator}(${write(`${value}=${right}`)})`);
  }
  // The gap's cycles are part of the statement's cost, so they pass even if nothing is stored.
  const stored = locals.temporary();
  const attempt = `${read}${operator}(${write(`${value}=${right}`, `${stored}=true`)})`;
  return sequence(`${stored}=false`, attempt, `${stored}||${gap}`);
}

function printUnshared(rewriter: Rewriter, store: Store): string {
  if (store.operator !== "**=") return rewriter.copy(store);
  const variable = rewriter.module.codeOf(store.left);
  return `(${variable}=${rewriter.emitter.operate(variable, "**", rewriter.operand(store.right))})`;
}

/** A read that a later store depends on. */
export function meterRead(rewriter: Rewriter, read: AnyNode): string {
  const window = rewriter.races.windowOpenedBy(read);
  const place = keepPlace(rewriter, read);
  return `(${[...place.prepare, window ? openWindow(rewriter, window, place) : place.text]})`;
}

/** The expression that counts a write to places of that name, if any window needs it. */
export function countWrite(rewriter: Rewriter, name: string): string[] {
  const index = rewriter.races.counterOf(name);
  return index === undefined ? [] : [`${counterAt(rewriter, index)}++`];
}

export function countStore(rewriter: Rewriter, target: AnyNode, key?: string): string[] {
  const name = placeName(target);
  const byName = countWrite(rewriter, name);
  if (target.type !== "MemberExpression") return byName;
  if (name !== ELEMENTS) return [...byName, ...countWrite(rewriter, DOTTED)];
  const unlessIndexed = key ? `typeof ${key}!=="number"&&` : "";
  return [...byName, ...countWrite(rewriter, COMPUTED).map((count) => unlessIndexed + count)];
}

/** Each priority has counters of its own, so an ISR's stores do not show in those it interrupts. */
function counterAt({ emitter: { m } }: Rewriter, index: number): string {
  return `${m}stores[${index * LEVELS}+${m}.priority]`;
}

/** A number that changes whenever the running code may have written to the window's place. */
function ownStoreCount(
  rewriter: Rewriter,
  { counters, unlessIndexed }: RaceWindow,
  { key }: Place,
): string {
  const counts = counters.map((index) => counterAt(rewriter, index));
  if (unlessIndexed !== undefined) {
    counts.push(`(typeof ${key}==="number"?0:${counterAt(rewriter, unlessIndexed)})`);
  }
  return counts.join("+");
}

/** Keeps a function from being named after a temporary, and gives it the name that JavaScript would. */
function printValue(rewriter: Rewriter, target: AnyNode, value: AnyNode, names = true): string {
  const text = rewriter.operand(value);
  if (!takesName(value)) return text;
  if (!names || target.type !== "Identifier") return `(0,${text})`;
  const name = JSON.stringify(target.name);
  return `({[${name}]:${text}})[${name}]`;
}

function keepPlace(rewriter: Rewriter, target: AnyNode): Place {
  if (target.type !== "MemberExpression") {
    return { prepare: [], text: rewriter.module.codeOf(target) };
  }
  const prepare: string[] = [];
  const keep = (node: AnyNode): string => {
    if (node.type === "Super" || node.type === "ThisExpression") return rewriter.print(node);
    const kept = rewriter.locals.temporary();
    prepare.push(`${kept}=(0,${rewriter.operand(node)})`);
    return kept;
  };
  const object = keep(target.object);
  if (target.computed) {
    const key = keep(target.property);
    return { prepare, text: `${object}[${key}]`, object, key };
  }
  const name = rewriter.module.codeOf(target.property);
  const key =
    target.property.type === "Identifier" ? JSON.stringify(target.property.name) : undefined;
  return { prepare, text: `${object}.${name}`, object, key };
}

function partOf({ locals }: Rewriter, window: RaceWindow, part: string): string {
  return locals.named(`${part}${window.id}$`);
}

/** Reads `place`, and remembers enough to tell later whether an ISR has changed it. */
function openWindow(rewriter: Rewriter, window: RaceWindow, place: Place): string {
  const part = (name: string) => partOf(rewriter, window, name);
  const steps = [
    `${part("seen")}=${place.text}`,
    `${part("entries")}=${rewriter.emitter.m}.entries`,
  ];
  if (place.object) steps.push(`${part("object")}=${place.object}`);
  if (place.key) steps.push(`${part("key")}=${place.key}`);
  if (window.counters.length > 0) {
    steps.push(`${part("stores")}=${ownStoreCount(rewriter, window, place)}`);
  }
  return `(${steps},${part("seen")})`;
}

/** Reports a lost update. Unless an ISR ran in the window, only the first comparison is made. */
function checkWindow(rewriter: Rewriter, window: RaceWindow, place: Place, point: number): string {
  const { m } = rewriter.emitter;
  const part = (name: string) => partOf(rewriter, window, name);
  const tests = [`${m}.entries!==${part("entries")}`, `${part("entries")}>=0`];
  if (place.object) tests.push(`${part("object")}===${place.object}`);
  if (place.key) tests.push(`${part("key")}===${place.key}`);
  if (window.counters.length > 0) {
    tests.push(`${part("stores")}===${ownStoreCount(rewriter, window, place)}`);
  }
  tests.push(
    place.key
      ? `${m}changed(${place.object},${place.key},${part("seen")})`
      : `${m}differs(${place.text},${part("seen")})`,
  );
  return `${tests.join("&&")}&&${m}.overwrote(${point})`;
}
