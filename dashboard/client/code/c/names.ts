// Answers the editor's questions about C, C++ and sketches, from the headers that a file includes.
import { includesIn, withoutComments } from "../../../../sim/toolchain/c/language.js";
import type { Hover, Signature } from "../tooltips/explanation.js";
import { type Declaration, declarationsIn } from "./declarations.js";

/** By the name that an #include gives, the text of each of irqlab's headers. */
export type Headers = Record<"c" | "arduino", Record<string, string>>;

export interface Sources {
  /** By name, the lab's files as they are typed. */
  texts: Map<string, string>;
  headers: Headers;
  isSketch: boolean;
}

const MOST_PARSED = 100;
const MOST_OVERLOADS = 4;
/** The names, dots and arrows that lead to a member, as in `queue.config.` or `keys[i]->`. */
const OBJECT = /(?:\w+(?:\[[^\][]*\]|\([^()]*\))*\s*(?:\.|->)\s*)+$/;
const LONGEST_OBJECT = 200;

const parsed = new Map<string, Declaration[]>();

function parse(text: string): Declaration[] {
  if (parsed.size > MOST_PARSED) parsed.clear();
  if (!parsed.has(text)) parsed.set(text, declarationsIn(text));
  return parsed.get(text) ?? [];
}

/** What can be named in `text`, which is a file as the editor has it. */
export class Names {
  private readonly all: Declaration[];

  constructor(
    private readonly text: string,
    { texts, headers, isSketch }: Sources,
  ) {
    const ours = new Map(Object.entries({ ...headers.c, ...(isSketch && headers.arduino) }));
    const find = (name: string): string | undefined =>
      [...texts].find(([path]) => `/${path}`.endsWith(`/${name}`))?.[1] ?? ours.get(name);
    const seen = new Set([text, ours.get(isSketch ? "Arduino.h" : "irqlab.h") ?? ""]);
    // A `Set` goes on to what is added to it.
    for (const each of seen) for (const { name } of includesIn(each)) seen.add(find(name) ?? "");
    this.all = [...seen].flatMap((each) =>
      parse(each).filter(({ scope }) => !scope || each === text),
    );
  }

  /** By name, with its overloads, all that a word which starts at `offset` could be. */
  at(offset: number): Map<string, Declaration[]> {
    const before = this.text.slice(Math.max(0, offset - LONGEST_OBJECT), offset);
    const path = OBJECT.exec(before)?.[0]
      .replace(/\[[^\][]*\]|\([^()]*\)/g, "")
      .match(/\w+/g);
    let found = this.all.filter(
      ({ owner, scope }) => !owner && (!scope || (scope.from <= offset && offset <= scope.to)),
    );
    // A local variable hides a global one.
    found.sort((a, b) => Number(!a.scope) - Number(!b.scope));
    for (const step of path ?? [])
      found = this.membersOf(found.find(({ name }) => name === step)?.types ?? []);
    // As in an initializer: `{ .capacity = 8 }`.
    if (!path && /[{,]\s*\.$/.test(before))
      found = this.all.filter(({ owner, kind }) => owner && kind === "variable");
    const byName = new Map<string, Declaration[]>();
    for (const each of found) byName.set(each.name, [...(byName.get(each.name) ?? []), each]);
    return byName;
  }

  hover(from: number, to: number): Hover | null {
    const found = this.at(from).get(this.text.slice(from, to));
    return found ? { from, to, ...explain(found) } : null;
  }

  /** Of the call whose arguments hold `offset`. */
  signature(offset: number): Signature | null {
    const before = withoutComments(this.text.slice(0, offset), true);
    const calls: { end: number; argument: number }[] = [];
    for (const { 0: token, index } of before.matchAll(
      /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|[(){},]/g,
    )) {
      const open = calls.at(-1);
      if (token === "(" || token === "{")
        calls.push({ end: token === "(" ? index : 0, argument: 0 });
      else if (token === ")" || token === "}") calls.pop();
      else if (token === "," && open) open.argument++;
    }
    const { end = 0, argument = 0 } = calls.at(-1) ?? {};
    const name = /\w+$/.exec(before.slice(Math.max(0, end - LONGEST_OBJECT), end))?.[0] ?? "";
    const overloads = this.at(end - name.length).get(name) ?? [];
    for (const { code, kind } of overloads) {
      const parts = kind === "function" ? partsOf(code, argument) : null;
      if (parts) return { code: parts, doc: explain(overloads).doc };
    }
    return null;
  }

  private membersOf(types: string[]): Declaration[] {
    const owners = new Set(types);
    for (const owner of owners) {
      const aliases = this.all.filter(({ kind, name }) => kind === "type" && name === owner);
      for (const base of aliases.flatMap(({ types }) => types)) owners.add(base);
    }
    return [...owners].flatMap((name) => this.all.filter(({ owner }) => owner === name));
  }
}

/** One name's declarations, as a tooltip shows them. */
export function explain(overloads: Declaration[]): { code: string; doc: string } {
  const [first] = overloads;
  const meant = first?.scope ? [first] : overloads;
  const codes = [...new Set(meant.map(({ code }) => code))];
  const shown = codes.length > MOST_OVERLOADS ? [...codes.slice(0, MOST_OVERLOADS), "…"] : codes;
  return { code: shown.join("\n"), doc: meant.find(({ doc }) => doc)?.doc ?? "" };
}

/** The declaration, cut before and after one parameter. Null if it has no such one. */
function partsOf(code: string, index: number): Signature["code"] | null {
  const cuts: number[] = [];
  let depth = 0;
  for (const { 0: token, index: at } of code.matchAll(/[(),]/g)) {
    if (token === "(") depth++;
    if (depth === 1) cuts.push(at);
    if (token === ")") depth--;
  }
  const [from, to] = [cuts[index], cuts[index + 1]];
  if (from === undefined || to === undefined || /^(?:void)?$/.test(code.slice(from + 1, to)))
    return null;
  return [code.slice(0, from + 1), code.slice(from + 1, to), code.slice(to)];
}
