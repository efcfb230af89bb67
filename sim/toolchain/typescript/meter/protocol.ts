import { MAX_PRIORITY } from "../../../../hal/mcu/interrupts.js";
import { STATEMENT_CYCLES } from "../../../../hal/mcu/meter.js";
import type { Point } from "../../../engine/program.js";
import type { Timing } from "../../../engine/scenario.js";
import type { Module } from "../module.js";
import { overrideHelpers } from "./overrides.js";

/** Tallies of stores are kept apart for main and for each ISR priority. */
export const LEVELS = MAX_PRIORITY + 1;

const SETS_PROTOTYPE = /Object\.create|setPrototypeOf|__proto__/;

/** Writes each use of the `Meter`, and keeps the list of points that those uses index. */
export class Protocol {
  readonly points: Point[] = [];
  /** The meter's name, which also starts every other name that the compiler brings in. */
  readonly m: string;
  readonly names: { library: string; main: string };
  /** Whether the firmware may inherit from any object, as with `Object.create(hal)`. */
  readonly setsPrototypes: boolean;

  constructor(
    readonly timing: Timing,
    modules: Module[],
  ) {
    const taken = new Set(modules.flatMap(({ code }) => code.match(/\$m\d+/g) ?? []));
    let number = 0;
    while (taken.has(`$m${number}`)) number++;
    // The closing `$` keeps esbuild, which renames by adding digits, from arriving at this name.
    this.m = `$m${number}$`;
    this.names = { library: `${this.m}library`, main: `${this.m}main` };
    this.setsPrototypes = modules.some(({ text }) => SETS_PROTOTYPE.test(text));
  }

  addPoint(point: Point): number {
    return this.points.push(point) - 1;
  }

  /** Starts a function's body. A loop is quicker with the meter in a local variable. */
  get prologue(): string {
    return `var ${this.m}=${this.m}meter;`;
  }

  /** A meter point, as statements. */
  pass(point: number, cycles = STATEMENT_CYCLES): string {
    return `;${this.m}.at=${point};if(${this.#due(cycles)})${this.m}.trap();`;
  }

  /** A meter point, as an expression. */
  passing(point: number, cycles: number): string {
    return `(${this.m}.at=${point},${this.#due(cycles)}&&${this.m}.trap())`;
  }

  /** An expression that puts a call on the stack, and keeps the caller's point in `caller`. */
  enter(point: number | string, caller: string): string {
    const { m } = this;
    return `(${caller}=${m}.at,${m}.at=${point},++${m}.depth>${m}.quietDepth&&${m}.called())`;
  }

  /** The expression that undoes `enter`. */
  leave(caller: string): string {
    const { m } = this;
    return `(${m}.depth-->${m}.quietDepth&&${m}.returned(),${m}.at=${caller})`;
  }

  /** A binary operation. Engines differ in the last digit of `**`, so that uses the chip's Math.pow. */
  operate(left: string, operator: string, right: string): string {
    return operator === "**" ? `${this.m}power(${left},${right})` : left + operator + right;
  }

  /** `body`, then `last` whatever happens. An exception is noted while its line is still known. */
  guard(body: string, last: string): string {
    const { m } = this;
    return `try{${body}}catch(${m}error){throw ${m}.threw(${m}error)}finally{${last}}`;
  }

  /** `body` as a call on the stack. */
  frame(point: number | string, body: string): string {
    const caller = `${this.m}caller`;
    return `var ${caller};${this.enter(point, caller)};${this.guard(body, this.leave(caller))}`;
  }

  /**
   * The program's text. The firmware has a scope of its own, so that its variables cannot shadow
   * the globals that the functions here use.
   */
  factory(bundle: string, tallies: number): string {
    const { m, names } = this;
    return `(function (${m}meter, ${names.library}) {
"use strict";
var ${m} = ${m}meter;
const ${m}stores = new Int32Array(${tallies * LEVELS});
const ${m}differs = (now, seen) => !Object.is(now, seen);
const ${m}changed = (object, key, seen) => {
  if (Object(key) === key) return false;
  const property = Object.getOwnPropertyDescriptor(object, key);
  return property !== undefined && "value" in property && ${m}differs(property.value, seen);
};
const ${m}named = (code, value) =>
  typeof Object.getOwnPropertyDescriptor(code, "name")?.value === "string"
    ? Object.defineProperty(code, "name", { value })
    : code;
const ${m}power = (base, exponent) => {
  const left = -(-base), right = -(-exponent);
  return typeof left === "bigint" ? left ** right : Math.pow(left, right);
};
${overrideHelpers(m)}
const ${m}copied = (into, from) => (ArrayBuffer.isView(into) ? ${m}.walk(from) : from);
const ${m}delegate = (iterable, point) => {
  const start = iterable[Symbol.iterator];
  if (typeof start !== "function") throw new TypeError("(…) is not iterable");
  const iterator = Reflect.apply(start, iterable, []);
  const framed = (step) => step && ((...sent) => {
    ${this.frame("point", "return Reflect.apply(step, iterator, sent)")}
  });
  const steps = {
    next: framed(iterator.next),
    get throw() { return framed(iterator.throw); },
    get return() { return framed(iterator.return); },
  };
  return { [Symbol.iterator]: () => steps };
};
let ${names.main};
(() => {
${bundle}})();
return ${names.main};
})`;
  }

  #due(cycles: number): string {
    return this.timing === "ideal" ? `--${this.m}.fuel<=0` : `(${this.m}.left-=${cycles})<=0`;
  }
}
